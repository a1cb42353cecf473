import type { Tool, ToolResult } from "@yantra/core";
import { type Context, Hono } from "hono";
import { optionsOf } from "../answer.js";
import { admit, type Env } from "../caller.js";
import { HttpError } from "../http-error.js";
import { readBodyBytes } from "../read-body.js";
import { downloadTool, uploadTool } from "./transfer-tools.js";

/** The console shares this origin, so a browser must never show or run what a model wrote. */
const DOWNLOAD_HEADERS = {
  "content-type": "application/octet-stream",
  "content-disposition": "attachment",
  "x-content-type-options": "nosniff",
  "content-security-policy": "default-src 'none'; sandbox",
  "cache-control": "no-store",
};

/** By the system's error or, where there is none, by the result's code. Any other failure is a 409. */
const STATUSES: Readonly<Record<string, HttpError["status"]>> = {
  denied: 403,
  EACCES: 403,
  invalid_input: 400,
  ENAMETOOLONG: 400,
  ENOENT: 404,
};

/** `GET` and `PUT /v1/files/PATH`. Each is one call in the request's session. */
export function fileRoutes(maxBytes: number): Hono<Env> {
  const tooLarge = `A file is limited to ${maxBytes} bytes, which is server.max_file_bytes.`;
  return new Hono<Env>()
    .get("/*", async (c) => {
      const { held } = c.get("caller");
      let bytes: Uint8Array = new Uint8Array();
      const tool = downloadTool({
        admit(size): void {
          if (size > maxBytes) throw new HttpError(413, tooLarge);
          held.assertRoom();
          held.hold(c.env.outgoing, size);
        },
        receive(content): void {
          bytes = content;
        },
      });
      await transfer(c, tool, { path: pathOf(c), download: true });
      const headers = { ...DOWNLOAD_HEADERS, "content-length": String(bytes.length) };
      // A stream, since a Response would copy an array of bytes.
      const body = new ReadableStream({
        start(controller): void {
          controller.enqueue(bytes);
          controller.close();
        },
      });
      return c.body(body, 200, headers);
    })

    .put("/*", async (c) => {
      const path = pathOf(c);
      const bytes = await readBodyBytes(c.env, c.get("caller").held, maxBytes, tooLarge);
      return c.json(await transfer(c, uploadTool(bytes), { path, upload_bytes: bytes.length }));
    });
}

/** Throws an HttpError unless the call succeeds. */
async function transfer(c: Context<Env>, tool: Tool, input: object): Promise<ToolResult> {
  // A result keeps only a code and a message, which cannot tell a missing file from other failures.
  let thrown: unknown;
  const standIn: Tool = {
    ...tool,
    async execute(...call) {
      try {
        return await tool.execute(...call);
      } catch (error) {
        thrown = error;
        throw error;
      }
    },
  };
  admit(c, 1);
  const { registry } = c.get("caller").tenant;
  const result = await registry.execute(tool.name, input, { ...optionsOf(c), standIn });
  if (result.ok) return result;
  if (thrown instanceof HttpError) throw thrown;
  const code = Object(Object(thrown).cause).code ?? result.error.code;
  const isBelowFile = code === "ENOTDIR" && tool.safetyTier === "read_only";
  throw new HttpError(isBelowFile ? 404 : (STATUSES[code] ?? 409), result.error.message);
}

/** From the request's own line, since a parsed URL has changed backslashes and is already half decoded. */
function pathOf(c: Context<Env>): string {
  const encoded = /^\/v1\/files\/([^?]+)/.exec(c.env.incoming.url ?? "")?.[1];
  if (encoded === undefined)
    throw new HttpError(400, "Name a file, as in /v1/files/out/report.pdf.");
  try {
    // To a tool these starts mean the home folder and saved output. Here they are names like any other.
    return decodeURIComponent(encoded).replace(/^(?=~|yantra-output:)/, "./");
  } catch {
    throw new HttpError(400, "The file's path is not percent-encoded UTF-8. Write a % as %25.");
  }
}
