import {
  type CookieJar,
  isToolError,
  type NetRequest,
  type NetResponse,
  ToolError,
} from "@yantra/core";
import type { Scope } from "../scope.js";
import { clientFor } from "./connect.js";
import { firstHop, type Hop, nextHop } from "./hop.js";
import { netProblem } from "./net-errors.js";
import { type ProxySettings, proxyFor } from "./proxy.js";
import { readBody } from "./read-body.js";
import { type Caps, capOf, checkedLimit } from "./response-cap.js";

interface NetSettings extends ProxySettings, Caps {
  readonly maxRedirects: number;
}

interface Exchange {
  readonly hop: Hop;
  readonly redirected: boolean;
  readonly cookies: CookieJar | undefined;
  readonly proxy: string | undefined;
  readonly isDocument: NetRequest["isDocument"];
  readonly limit: number | undefined;
  readonly settings: NetSettings;
}

export async function request(
  scope: Scope,
  wanted: NetRequest,
  settings: NetSettings,
): Promise<NetResponse> {
  const { maxRedirects } = settings;
  const { cookies, isDocument } = wanted;
  const limit = checkedLimit(wanted.maxResponseBytes);
  let hop = firstHop(wanted);
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    const proxy = proxyFor(hop.url.hostname, settings);
    const outcome = await exchange(scope, {
      hop,
      redirected: redirects > 0,
      cookies,
      proxy,
      isDocument,
      limit,
      settings,
    });
    if ("status" in outcome) return outcome;
    if (outcome.url.origin !== hop.url.origin) assertNoSecret(outcome, scope);
    hop = outcome;
  }
  throw new ToolError(
    "failed",
    `Too many redirects: gave up after ${maxRedirects} (tools.web.max_redirects). ` +
      `The next was to ${hop.url.href}`,
  );
}

/** Resolves to the response or, for a redirect, to the next hop. */
async function exchange(scope: Scope, step: Exchange): Promise<NetResponse | Hop> {
  const { hop, redirected, cookies, proxy, isDocument, limit, settings } = step;
  const { url, method, body } = hop;
  let stage = "had not answered";
  let client: Awaited<ReturnType<typeof clientFor>> | undefined;
  const forget = scope.onClose(async () => client?.destroy());
  try {
    client = await clientFor(scope, hop, redirected, proxy);
    const cookie = [hop.headers.cookie, await cookies?.get(url.href)].filter(Boolean).join("; ");
    scope.assertOpen();
    const response = await client.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      headers: cookie ? { ...hop.headers, cookie } : hop.headers,
      body,
    });
    const { statusCode: status, headers } = response;
    // Closing the client fails a body that was left unread, on purpose.
    response.body.on("error", () => {});
    for (const header of [headers["set-cookie"] ?? []].flat()) await cookies?.set(url.href, header);
    const next = nextHop(hop, status, headers.location);
    if (next) return next;

    const onBytes = (bytes: number): void => {
      stage = `had sent status ${status} and ${bytes} bytes, and had not finished`;
    };
    onBytes(0);
    const encoding = String(headers["content-encoding"] ?? "");
    let cap = capOf(settings, false, limit);
    const capFor = (head: Uint8Array): number => {
      cap = capOf(settings, isDocument?.(headers, head) ?? false, limit);
      return cap.bytes;
    };
    const content = await readBody(response.body, encoding, capFor, onBytes);
    const truncatedBy = content.truncated && { truncatedBy: cap.setting };
    return { status, url: url.href, redirected, headers, ...content, ...truncatedBy };
  } catch (error) {
    if (!scope.isOpen()) throw new ToolError("cancelled", `${url.host} ${stage}.`);
    throw explain(error, step);
  } finally {
    forget();
    await client?.destroy();
  }
}

/** The headers that usually hold a key are gone by now, but a 307 keeps the body, and a server chooses the URL. */
function assertNoSecret({ url, headers, body = new Uint8Array() }: Hop, { secrets }: Scope): void {
  if (!secrets?.names.size) return;
  const parts = [url.href, ...Object.values(headers), Buffer.from(body).toString()];
  if (!parts.some(secrets.areIn)) return;
  throw new ToolError(
    "denied",
    `The server sent a redirect to ${url.origin}, which was not followed: the request would carry a plugin's ` +
      "secret there. If that is the service's right address, ask the user to give it in the plugin's options.",
  );
}

function explain(error: unknown, { hop, redirected, proxy }: Exchange): ToolError {
  const lead = redirected ? "The server sent a redirect. " : "";
  if (isToolError(error)) return new ToolError(error.code, lead + error.message);
  const way = proxy ? ` through the proxy ${new URL(proxy).host}` : "";
  return new ToolError(
    "failed",
    `${lead}The request to ${hop.url.host}${way} failed: ${netProblem(error)}.`,
  );
}
