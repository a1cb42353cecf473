import { createHash } from "node:crypto";
import type { Effect, Files } from "@yantra/core";
import type { Host } from "@yantra/host";
import type { HostCall } from "@yantra/host/internal";
import { openOwnFiles } from "./preview.js";

const CHUNK_BYTES = 256 * 1024;

/** The same text whatever the order of the keys, which a store such as PostgreSQL's `jsonb` changes. */
export function sortedJson(value: unknown, indent?: number): string {
  const sorted = (_key: string, it: unknown): unknown =>
    typeof it === "object" && it !== null && !Array.isArray(it)
      ? Object.fromEntries(Object.entries(it).sort(([a], [b]) => (a < b ? -1 : 1)))
      : it;
  return JSON.stringify(value, sorted, indent);
}

/**
 * A hash of `facts`, and of what a preview may not show: where each path leads, and all that is in
 * the files to be written. Users store it, so what goes into it must stay as it is.
 */
export async function fingerprintOf(
  facts: readonly unknown[],
  effects: readonly Effect[],
  host: Host,
  call: HostCall,
  signal: AbortSignal,
): Promise<string> {
  const { files, close } = openOwnFiles(effects, host, call);
  // The path by which a draft is reached differs from process to process.
  const { ownPath = (path: string): string => path } = host;
  const own = ownPath(call.workspaceDir);
  const workspace = own === call.workspaceDir ? own : { draftOf: own };
  const places: unknown[] = [];
  try {
    for (const effect of effects) {
      const path = "path" in effect ? effect.path : effect.kind === "exec" ? effect.cwd : undefined;
      if (path === undefined) continue;
      const { real, isFolder } = call.judged.get(path) ?? {};
      const content = effect.kind === "write" ? await contentHash(files, path, signal) : null;
      places.push([real && ownPath(real), isFolder, content]);
    }
  } finally {
    await close();
  }
  return createHash("sha256")
    .update(sortedJson([workspace, facts, effects, places]))
    .digest("hex");
}

/** Null where there is no file to read. */
async function contentHash(
  files: Files,
  path: string,
  signal: AbortSignal,
): Promise<string | null> {
  const reader = await files.open(path).catch(() => undefined);
  if (!reader) return null;
  const [hash, chunk] = [createHash("sha256"), new Uint8Array(CHUNK_BYTES)];
  for (let size = await reader.read(chunk); size > 0; size = await reader.read(chunk)) {
    signal.throwIfAborted();
    hash.update(chunk.subarray(0, size));
  }
  await reader.close();
  return hash.digest("hex");
}
