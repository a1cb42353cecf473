export const ERROR_CODES = [
  "unknown_tool",
  "invalid_input",
  "denied",
  "timeout",
  "cancelled",
  "failed",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export interface ToolImage {
  readonly mediaType: string;
  /** Base64. */
  readonly data: string;
}

/** The answer to a call. Every call gets one; none ends in an exception. */
export type ToolResult =
  | {
      readonly id?: string;
      readonly ok: true;
      readonly output: string;
      readonly truncated: boolean;
      readonly images?: readonly ToolImage[];
    }
  | {
      readonly id?: string;
      readonly ok: false;
      readonly error: { readonly code: ErrorCode; readonly message: string };
    };
