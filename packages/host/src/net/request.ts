import { isToolError, type NetRequest, type NetResponse, ToolError } from "@yantra/core";
import type { Scope } from "../scope.js";
import { clientFor } from "./connect.js";
import { firstHop, type Hop, nextHop } from "./hop.js";
import { readBody } from "./read-body.js";

interface Limits {
  readonly maxResponseBytes: number;
  readonly maxRedirects: number;
}

const PROBLEMS: Readonly<Record<string, string>> = {
  ENOTFOUND: "no host has that name. Check the URL",
  EAI_AGAIN: "the name could not be looked up. The network may be down",
  ECONNREFUSED: "the connection was refused. Check the port, and that the server is running",
};

export async function request(
  scope: Scope,
  wanted: NetRequest,
  limits: Limits,
): Promise<NetResponse> {
  let hop = firstHop(wanted);
  for (let redirects = 0; redirects <= limits.maxRedirects; redirects++) {
    const { host } = hop.url;
    const outcome = await exchange(scope, hop, redirects > 0, limits).catch((error: unknown) => {
      scope.assertOpen();
      throw explain(error, host, redirects > 0);
    });
    if ("status" in outcome) return outcome;
    hop = outcome;
  }
  throw new ToolError(
    "failed",
    `Gave up after ${limits.maxRedirects} redirects (tools.web.max_redirects). ` +
      `The next was to ${hop.url.href}`,
  );
}

/** Resolves to the response or, for a redirect, to the next hop. */
async function exchange(
  scope: Scope,
  hop: Hop,
  redirected: boolean,
  limits: Limits,
): Promise<NetResponse | Hop> {
  const client = await clientFor(scope, hop, redirected);
  scope.assertOpen();
  const forget = scope.onClose(() => client.destroy());
  try {
    const { url, ...message } = hop;
    const response = await client.request({ ...message, path: url.pathname + url.search });
    const { statusCode: status, headers, body } = response;
    // Closing the client fails a body that was left unread, on purpose.
    body.on("error", () => {});
    const next = nextHop(hop, status, headers.location);
    if (next) return next;
    const encoding = String(headers["content-encoding"] ?? "");
    const content = await readBody(body, encoding, limits.maxResponseBytes);
    return { status, url: url.href, redirected, headers, ...content };
  } finally {
    forget();
    await client.destroy();
  }
}

function explain(error: unknown, host: string, redirected: boolean): ToolError {
  const lead = redirected ? "The server sent a redirect. " : "";
  if (isToolError(error)) return new ToolError(error.code, lead + error.message);
  const { code = "", message } = error as NodeJS.ErrnoException;
  const problem = PROBLEMS[code] ?? (message.trim() || code);
  return new ToolError("failed", `${lead}The request to ${host} failed: ${problem}.`);
}
