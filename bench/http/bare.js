// The peer: a hono route that reads the file that it is asked for, and does nothing else.
import { readFile } from "node:fs/promises";
import { serve } from "@hono/node-server";
import { Hono } from "hono";

const app = new Hono().post("/v1/tools/read_file", async (c) =>
  c.json({ ok: true, output: await readFile((await c.req.json()).path, "utf8") }),
);
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}`),
);
