import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Inside the sandbox nothing listens at this address, so only the sandbox's proxy leads here. */
export const ADDRESS = "127.0.0.2";

/** Go and Java use no proxy for a loopback address. The sandbox forwards a permitted port of this one. */
export const FORWARDED = "127.0.0.1";

/** Makes the registry a company's proxy, which answers for any name. */
export const asCompanyProxy = ({ url }) => ({ settings: `tools.web.proxy = "${url}"` });

/**
 * A server that lasts for one test. `routes` maps a path to its content, or to a function of the request's body and
 * the response. `served` lists the paths that were found.
 */
export async function startRegistry({ address = ADDRESS, tls } = {}) {
  const routes = new Map();
  const served = [];
  async function answer(request, response) {
    const path = decodeURIComponent(new URL(request.url, "http://any").pathname);
    const route = routes.get(path);
    const body = await buffer(request);
    if (route === undefined) return response.writeHead(404).end();
    served.push(path);
    if (path.endsWith("/")) response.setHeader("content-type", "text/html");
    response.end(typeof route === "function" ? route(body, response) : route);
  }
  const server = tls ? createSecureServer(tls, answer) : createServer(answer);
  await once(server.listen(0, address), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const host = `${address}:${server.address().port}`;

  function addFolder(path, folder) {
    for (const name of readdirSync(folder, { recursive: true })) {
      const file = join(folder, name);
      if (statSync(file).isFile()) routes.set(`${path}/${name}`, () => readFileSync(file));
    }
  }
  return { host, url: `${tls ? "https" : "http"}://${host}`, routes, served, addFolder };
}

/** The folder `name` of `parent`, as the content of a .tar.gz file. */
export const tarball = (parent, name) =>
  execFileSync("tar", ["-C", parent, "-I", "gzip -1", "-c", name], { maxBuffer: 2 ** 26 });
