// These stand in for read_file and write_file, so a token needs those tools, and every rule for them holds.
import { hash } from "node:crypto";
import { appendNotes, defineTool, type Files, schema, type Tool } from "@yantra/core";
import { decodeText, readBytes, unifiedDiff } from "@yantra/text";

const TIMEOUT_MS = 120_000;
const MAX_DIFFED_BYTES = 1024 * 1024;
const PATH = { name: "path", type: "string", description: "The file", required: true } as const;

export interface Download {
  /** Hears the file's size before it is read, and throws to refuse it. */
  admit(size: number): void;
  receive(bytes: Uint8Array): void;
}

/** Its input is `{ path, download: true }`, which tells a download from a model's read in the log. */
export function downloadTool({ admit, receive }: Download): Tool {
  return defineTool({
    name: "read_file",
    description: "Reads a file's bytes.",
    safetyTier: "read_only",
    timeoutMs: TIMEOUT_MS,
    input: schema(PATH, { name: "download", type: "boolean", description: "Always true" }),
    effects: ({ path }) => [{ kind: "read", path }],
    async execute({ path }, { files }): Promise<string> {
      const file = await files.open(path);
      admit(file.size);
      const bytes = await readBytes(file);
      receive(bytes);
      return `read ${bytes.length} bytes`;
    },
  });
}

/** Its input is `{ path, upload_bytes }`. The bytes themselves stay out of the log. */
export function uploadTool(bytes: Uint8Array): Tool {
  return defineTool({
    name: "write_file",
    description: "Writes a file's bytes.",
    safetyTier: "side_effecting",
    timeoutMs: TIMEOUT_MS,
    input: schema(PATH, { name: "upload_bytes", type: "integer", description: "How many" }),
    effects: ({ path }) => [{ kind: "write", path }],
    preview: ({ path }, files) => describeUpload(bytes, path, files),
    async execute({ path }, { files }): Promise<string> {
      const written = await files.write(path, bytes);
      return appendNotes(`wrote ${written.bytes} bytes to ${written.path}`, written.notes ?? []);
    },
  });
}

async function describeUpload(bytes: Uint8Array, path: string, files: Files): Promise<string> {
  const old = await files.open(path).catch(() => undefined);
  const summary = `an upload of ${bytes.length} bytes with the SHA-256 ${hash("sha256", bytes)}, ${
    old ? `in place of ${old.size} bytes` : "as a new file"
  }`;
  if (Math.max(bytes.length, old?.size ?? 0) > MAX_DIFFED_BYTES) return summary;
  const before = old ? await decodeText(await readBytes(old)) : "";
  const after = await decodeText(bytes);
  if (before === undefined || after === undefined) return summary;
  return `${summary}\n${await unifiedDiff(before, after)}`;
}
