import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import type { Env } from "./caller.js";

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "connect"].map((kind) => `${kind}-src 'self'`),
  ...["base-uri", "form-action", "frame-ancestors", "trusted-types"].map((it) => `${it} 'none'`),
  "require-trusted-types-for 'script'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "cache-control": "no-cache",
};

/**
 * The console's page. It holds no secret, and needs no token. The files are read once, so that nothing
 * written to that folder later runs with the operator's token.
 */
export function pageRoutes(folder: string): Hono<Env> {
  const app = new Hono<Env>();
  for (const name of readdirSync(folder)) {
    const bytes = readFileSync(join(folder, name));
    const headers = { ...HEADERS, "content-type": getMimeType(name) ?? "application/octet-stream" };
    app.get(name === "index.html" ? "/" : `/${name}`, () => new Response(bytes, { headers }));
  }
  return app;
}
