import { ToolError } from "@yantra/core";

const RESPONSE_BYTES = 1024 * 1024;
const DOCUMENT_BYTES = 20 * 1024 * 1024;
/** The most that a request can ask for, and that the settings accept. A body is held in memory. */
const MOST_BYTES = 64 * 1024 * 1024;

/** Each is undefined unless the user has set it. */
export interface Caps {
  readonly maxResponseBytes: number | undefined;
  readonly maxDocumentBytes: number | undefined;
}

interface Cap {
  readonly bytes: number;
  readonly setting: string;
}

export function checkedLimit(limit: number | undefined): number | undefined {
  if (limit === undefined || (typeof limit === "number" && limit >= 1)) return limit;
  throw new ToolError(
    "failed",
    `A request's maxResponseBytes must be a number above 0, not ${JSON.stringify(limit)}. Nothing was sent.`,
  );
}

/** A request's own `limit` takes the place of a default, but never lifts what the user has set. */
export function capOf(caps: Caps, isDocument: boolean, limit: number | undefined): Cap {
  const usual = usualCap(caps, isDocument);
  if (limit === undefined) return usual;
  const bytes = Math.min(Math.floor(limit), MOST_BYTES);
  const isSet =
    caps.maxResponseBytes !== undefined || (isDocument && caps.maxDocumentBytes !== undefined);
  return isSet && usual.bytes < bytes ? usual : { bytes, setting: "maxResponseBytes" };
}

function usualCap({ maxResponseBytes, maxDocumentBytes }: Caps, isDocument: boolean): Cap {
  // Whoever has raised only the cap on all responses means it for documents too.
  const bytes = maxDocumentBytes ?? maxResponseBytes ?? DOCUMENT_BYTES;
  return isDocument && bytes < (maxResponseBytes ?? Number.POSITIVE_INFINITY)
    ? { bytes, setting: "tools.web.max_document_bytes" }
    : { bytes: maxResponseBytes ?? RESPONSE_BYTES, setting: "tools.web.max_response_bytes" };
}
