import { validateHeaderName, validateHeaderValue } from "node:http";
import { unescape as percentDecode } from "node:querystring";
import { type NetRequest, ToolError } from "@yantra/core";

/** One request of a chain of redirects. */
export interface Hop {
  readonly url: URL;
  readonly method: string;
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Uint8Array | undefined;
}

const MAX_REQUEST_BYTES = 1024 * 1024;

const DEFAULT_HEADERS: Readonly<Record<string, string>> = {
  "user-agent": "yantra",
  accept: "*/*",
  "accept-encoding": "gzip, deflate, br",
};

/** The connection's own business. They are worked out anew, whatever the caller says. */
const FRAMING = /^(content-length|transfer-encoding|connection|keep-alive|upgrade|expect)$/;

/** Any other header may be a credential, and stays with the origin that it was meant for. */
const CROSSES_ORIGINS = /^(user-agent|accept(-.*)?|content-(type|encoding|language)|range)$/;

export function firstHop(request: NetRequest): Hop {
  if (!URL.canParse(request.url)) throw new ToolError("invalid_input", "The URL is not valid.");
  const body = typeof request.body === "string" ? Buffer.from(request.body) : request.body;
  if (body && body.length > MAX_REQUEST_BYTES) {
    throw new ToolError(
      "invalid_input",
      `A request body is limited to 1 MB, and this one has ${body.length} bytes. Nothing was sent.`,
    );
  }
  const url = new URL(request.url);
  const authorization = basicCredentials(url);
  const given = Object.entries(request.headers ?? {}).map(checkedHeader);
  const headers = {
    ...DEFAULT_HEADERS,
    ...(authorization && { authorization }),
    ...Object.fromEntries(given.filter(([name]) => !FRAMING.test(name))),
  };
  return { url, method: (request.method ?? "GET").toUpperCase(), headers, body };
}

/** The request that follows a response, by the Fetch standard's rules, if it is a redirect. */
export function nextHop(hop: Hop, status: number, location: unknown): Hop | undefined {
  if (![301, 302, 303, 307, 308].includes(status) || typeof location !== "string") return undefined;
  // Headers arrive as Latin-1, but servers write raw addresses in UTF-8.
  const target = Buffer.from(location, "latin1").toString();
  if (!URL.canParse(target, hop.url.href)) {
    throw new ToolError("failed", `${hop.url.host} redirects to something that is not a URL.`);
  }
  const url = new URL(target, hop.url);
  const becomesGet = status === 303 ? hop.method !== "HEAD" : status < 303 && hop.method === "POST";
  const headers = Object.entries(hop.headers).filter(
    ([name]) =>
      (url.origin === hop.url.origin || CROSSES_ORIGINS.test(name)) &&
      !(becomesGet && name.startsWith("content-")),
  );
  return {
    url,
    method: becomesGet ? "GET" : hop.method,
    headers: Object.fromEntries(headers),
    body: becomesGet ? undefined : hop.body,
  };
}

function checkedHeader([name, value]: [string, string]): [string, string] {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw new ToolError(
      "invalid_input",
      `The header ${JSON.stringify(name)} holds a line break or another character that HTTP forbids.`,
    );
  }
  if (name.toLowerCase() === "host") {
    // It would reach a site that shares an address with an allowed one, unseen by the host rules.
    throw new ToolError(
      "invalid_input",
      "The Host header cannot be set. Name the host in the URL.",
    );
  }
  return [name.toLowerCase(), value];
}

/** The value of an authorization header, for a URL that holds a name or a password. */
export function basicCredentials({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString("base64")}`;
}
