import { dirname } from "node:path";
import type { FileEntry } from "@yantra/core";
import { linkTarget, peek } from "../disk/peek.js";
import { isShut, readRegularFile, typeOf } from "../disk/read.js";

/** What is at a path. The journal stores these as they are. */
export type State =
  | { readonly kind: "file"; readonly mode: number; readonly hash: string }
  | { readonly kind: "link"; readonly target: string }
  | { readonly kind: "folder"; readonly mode: number };

/** Why what is at a path cannot be kept. */
export type Unkept = "oversized" | "unreadable" | "special" | "denied";

/** What a look at a path finds. Undefined means that nothing is there. */
export type Found = State | Unkept | undefined;

/** Gets a file's bytes, and returns their hash. */
export type Keep = (bytes: Uint8Array) => string;

/** The most that is kept of a file that a file tool changes. */
const MAX_FILE_BYTES: number = 64 * 1024 * 1024;

export function isSameState(a: State | undefined, b: State | undefined): boolean {
  if (a?.kind === "file" && b?.kind === "file") return a.hash === b.hash && a.mode === b.mode;
  if (a?.kind === "link" && b?.kind === "link") return a.target === b.target;
  if (a?.kind === "folder" && b?.kind === "folder") return a.mode === b.mode;
  return a === b;
}

export function stateAt(path: string, keep: Keep): Found {
  const stats = peek(path);
  if (!stats) return isShut(dirname(path)) ? "unreadable" : undefined;
  return readState(
    path,
    { type: typeOf(stats), mode: stats.mode & 0o7777, size: stats.size },
    keep,
    MAX_FILE_BYTES,
  );
}

/** For a path whose type, mode and size are known already. */
export function readState(
  path: string,
  {
    type,
    mode,
    size,
  }: { readonly type: FileEntry["type"]; readonly mode: number; readonly size: number },
  keep: Keep,
  maxBytes: number,
): State | Unkept {
  if (type === "folder") return { kind: "folder", mode };
  if (type === "other") return "special";
  if (size > maxBytes) return "oversized";
  if (type === "file") {
    const bytes = readRegularFile(path, maxBytes);
    return bytes ? { kind: "file", mode, hash: keep(bytes) } : "unreadable";
  }
  const target = linkTarget(path);
  return target === undefined ? "unreadable" : { kind: "link", target };
}
