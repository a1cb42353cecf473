import { isToolError, ToolError, type ToolOutput, type ToolResult } from "@yantra/core";
import { keepStart, TRUNCATION_MARK } from "@yantra/text";

export function success(output: ToolOutput, maxBytes: number): ToolResult {
  const {
    text,
    images,
    truncated = false,
  }: Exclude<ToolOutput, string> = typeof output === "string" ? { text: output } : Object(output);
  if (typeof text !== "string") {
    throw new ToolError("failed", "The tool ran, but returned neither a string nor { text }.");
  }
  const fitted = fit(text, maxBytes);
  return {
    ok: true,
    output: fitted.text,
    truncated: truncated || fitted.truncated,
    ...(images?.length ? { images } : {}),
  };
}

export function failure(error: unknown, maxBytes: number): ToolResult {
  const code = isToolError(error) ? error.code : "failed";
  // An explanation must survive a small limit, and leave room for the partial output that it carries.
  return { ok: false, error: { code, message: fit(messageOf(error), maxBytes + 2048).text } };
}

/** What was thrown, in words and without its stack. */
export function messageOf(error: unknown): string {
  try {
    const { message } = Object(error);
    if (typeof message === "string" && message) return message;
    return typeof error === "object" && !(error instanceof Error)
      ? JSON.stringify(error)
      : String(error);
  } catch {
    return "Something was thrown that cannot be shown.";
  }
}

function fit(text: string, maxBytes: number): { text: string; truncated: boolean } {
  // Half of a surrogate pair makes providers reject the whole conversation.
  const whole = text.toWellFormed();
  const kept = keepStart(whole, maxBytes);
  const truncated = kept.length < whole.length;
  return { text: truncated ? kept + TRUNCATION_MARK : kept, truncated };
}
