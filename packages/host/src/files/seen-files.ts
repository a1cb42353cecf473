// What each session last read of each file, so that it does not write over a change that it has not seen.
import { hash } from "node:crypto";
import type { FileReader, Session } from "@yantra/core";
import { peek } from "@yantra/workspace";
import {
  type IndexEntry,
  isUnchanged,
  readRegularFile,
  type Stamp,
  stampOf,
  type WorkspaceIndex,
} from "@yantra/workspace/internal";
import type { OpenFile } from "./open-file.js";

/** A file as the session last knew it. */
interface Seen {
  readonly stamp: Stamp;
  /** Of a small file's content, so that a mere `touch` is no change. */
  readonly digest: string | undefined;
}

const MAX_FILES = 5000;
const MAX_DIGESTED_BYTES = 256 * 1024;

const seenBy = (session: Session): Map<string, Seen> =>
  session.state("seen-files", () => new Map<string, Seen>());

/** The reader for a tool. What the tool reads, the session has seen. */
export function watchReading(session: Session, real: string, file: OpenFile): FileReader {
  const { size, close } = file;
  let stamp: Stamp | undefined = stampOf(file.stats);
  return {
    size,
    close,
    async read(buffer: Uint8Array, position?: number): Promise<number> {
      const count = await file.read(buffer, position);
      if (stamp) {
        const seen = seenBy(session);
        const before = seen.get(real);
        const content = count === size && !position ? buffer.subarray(0, count) : undefined;
        const isKnown = before?.digest && isUnchanged(before.stamp, stamp);
        remember(seen, real, isKnown ? before : { stamp, digest: digestOf(content) });
      }
      stamp = undefined;
      return count;
    },
  };
}

/** Whether the session has read this file, and somebody else has changed it since. */
export function isStale(session: Session, real: string): boolean {
  const seen = seenBy(session).get(real);
  const now = seen && look(real, seen);
  // Where the file has gone, there is nothing to lose.
  if (!seen || !now) return false;
  if (now.digest && seen.digest) return now.digest !== seen.digest;
  return (["ino", "size", "mtimeMs"] as const).some((key) => now.stamp[key] !== seen.stamp[key]);
}

/** Runs the session's own write. If it knew the file as it was before, it knows it as it is after. */
export function asOwnWrite<T>(session: Session, real: string, write: () => Promise<T>): Promise<T> {
  const seen = seenBy(session);
  const wasKnown = seen.has(real) && !isStale(session, real);
  return write().finally(() => wasKnown && lookAgain(seen, real));
}

/** The same for a command, which may write any file. The index says which ones to look at. */
export async function asOwnCommand<T>(
  { session, quietSince }: { readonly session: Session; quietSince(): number },
  index: WorkspaceIndex,
  command: () => Promise<T>,
): Promise<T> {
  const seen = seenBy(session);
  if (seen.size === 0) return command();
  function isAsSeen(root: IndexEntry, real: string): boolean {
    const entry = index.find(root, real);
    return isUnchanged(seen.get(real)?.stamp, entry && index.stamp(entry));
  }
  const before = await index.refresh(quietSince());
  const known = [...seen.keys()].filter(
    (real) => isAsSeen(before, real) || !isStale(session, real),
  );
  try {
    return await command();
  } finally {
    const after = await index.refresh(quietSince());
    for (const real of known) if (!isAsSeen(after, real)) lookAgain(seen, real);
  }
}

function lookAgain(seen: Map<string, Seen>, real: string): void {
  const now = look(real, seen.get(real));
  if (now) seen.set(real, now);
  else seen.delete(real);
}

/** The file as it is now. It is read only if it may differ from `before`. */
function look(real: string, before: Seen | undefined): Seen | undefined {
  const stats = peek(real);
  if (!stats?.isFile()) return undefined;
  if (isUnchanged(before?.stamp, stats)) return before;
  return { stamp: stampOf(stats), digest: digestOf(readRegularFile(real, MAX_DIGESTED_BYTES)) };
}

function digestOf(content: Uint8Array | undefined): string | undefined {
  return content && content.length <= MAX_DIGESTED_BYTES
    ? hash("sha1", content, "base64")
    : undefined;
}

function remember(seen: Map<string, Seen>, real: string, now: Seen): void {
  seen.delete(real);
  seen.set(real, now);
  if (seen.size > MAX_FILES) seen.delete(seen.keys().next().value ?? "");
}
