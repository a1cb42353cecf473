import { ERROR_CODES, type ErrorCode } from "./result.js";

/** Throw one to choose a failed call's code. Anything else that a tool throws is `failed`. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Goes by shape, so it also knows an error made by another copy of this package. */
export function isToolError(value: unknown): value is ToolError {
  const { name, code, message } = Object(value) as Partial<ToolError>;
  return (
    name === "ToolError" && typeof message === "string" && ERROR_CODES.includes(code as ErrorCode)
  );
}
