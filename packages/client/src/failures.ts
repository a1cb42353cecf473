import type { ErrorCode, ToolResult } from "@yantra/core";
import { ServerError } from "./server-error.js";

export const failure = (code: ErrorCode, message: string): ToolResult => ({
  ok: false,
  error: { code, message },
});

export const MAY_HAVE_RUN =
  "The call may have run, in whole or in part. Check its effects before you make it again.";

/** Node's codes for a connection that was never made. A browser gives no cause. */
const NEVER_CONNECTED = [
  "ECONNREFUSED",
  "ENOTFOUND",
  "EAI_AGAIN",
  "UND_ERR_CONNECT_TIMEOUT",
  "CERT_HAS_EXPIRED",
  "DEPTH_ZERO_SELF_SIGNED_CERT",
  "ERR_TLS_CERT_ALTNAME_INVALID",
  "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
];

/** The result of a call whose request failed. It says that the call did not run only where that is certain. */
export function failureFor(error: unknown): ToolResult {
  if (!(error instanceof ServerError)) {
    const why = Object(error).cause?.message ?? Object(error).message;
    return failure("failed", `The server's answer broke off: ${why}. ${MAY_HAVE_RUN}`);
  }
  const { status, code, message, cause } = error;
  // A proxy's 502 or 504 may come after the server has had the request.
  const wasRefused =
    status === 0
      ? NEVER_CONNECTED.includes(Object(cause).cause?.code)
      : status < 500 || code === "draining";
  return failure(
    status === 413 ? "invalid_input" : "failed",
    `${message.replace(/\.?$/, ".")} ${wasRefused ? "The call was not run." : MAY_HAVE_RUN}`,
  );
}
