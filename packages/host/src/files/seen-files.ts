import { hash } from "node:crypto";
import { closeSync, constants, lstatSync, readSync, type Stats } from "node:fs";
import type { FileReader, Session } from "@yantra/core";
import type { OpenFile } from "./open-file.js";
import { pin } from "./pin.js";

/** A file as the session last knew it. */
interface Sighting {
  readonly stamp: string;
  /** Of a small file's content, so that a mere `touch` is no change. */
  readonly digest: string | undefined;
  /** It had only just been written, so a second write might leave the same stamp. */
  readonly isRecent: boolean;
}

const MAX_FILES = 5000;
const MAX_DIGESTED_BYTES = 256 * 1024;
/** The coarsest clock of a file system in common use. */
const CLOCK_TICK_MS = 2000;

const seenBy = (session: Session): Map<string, Sighting> =>
  session.state("yantra:seen-files", () => new Map<string, Sighting>());
const stampOf = ({ ino, size, mtimeMs }: Stats): string => `${ino} ${size} ${mtimeMs}`;

/** The reader for a tool. What the tool reads, the session has seen. */
export function watchReading(session: Session, real: string, file: OpenFile): FileReader {
  const { size, close, stats } = file;
  let isFirst = true;
  return {
    size,
    close,
    async read(buffer: Uint8Array, position?: number): Promise<number> {
      const count = await file.read(buffer, position);
      if (isFirst) {
        const seen = seenBy(session);
        const before = seen.get(real);
        const isSame = before?.digest && !before.isRecent && before.stamp === stampOf(stats);
        const content = count === size && !position ? buffer.subarray(0, count) : undefined;
        remember(seen, real, isSame ? before : sighting(stats, content));
      }
      isFirst = false;
      return count;
    },
  };
}

/** Whether the session has read this file, and somebody else has changed it since. */
export function isStale(session: Session, real: string): boolean {
  const seen = seenBy(session).get(real);
  return seen !== undefined && hasChanged(real, seen);
}

/**
 * Runs a change of the session's own, to one file or to any. A file that the session knew as it
 * stood before, it knows as it stands after.
 */
export async function asOwnChange<T>(
  session: Session,
  only: string | undefined,
  change: () => Promise<T>,
): Promise<T> {
  const seen = seenBy(session);
  const known = (only === undefined ? [...seen.keys()] : [only]).filter(
    (real) => seen.has(real) && !isStale(session, real),
  );
  try {
    return await change();
  } finally {
    for (const real of known) {
      const now = look(real, seen.get(real));
      if (now) seen.set(real, now);
      else seen.delete(real);
    }
  }
}

function hasChanged(real: string, seen: Sighting): boolean {
  const now = look(real, seen);
  // Where the file has gone, there is nothing to lose.
  if (!now) return false;
  return now.digest && seen.digest ? now.digest !== seen.digest : now.stamp !== seen.stamp;
}

/** The file as it is now. It is read only where its stamp cannot vouch for `before`. */
function look(real: string, before: Sighting | undefined): Sighting | undefined {
  try {
    if (before && !before.isRecent && stampOf(lstatSync(real)) === before.stamp) return before;
    const { stats, open, release } = pin(real);
    try {
      if (!stats.isFile()) return undefined;
      if (stats.size > MAX_DIGESTED_BYTES) return sighting(stats, undefined);
      const [fd, content] = [open(constants.O_RDONLY), Buffer.allocUnsafe(stats.size)];
      try {
        return sighting(stats, content.subarray(0, readSync(fd, content)));
      } finally {
        closeSync(fd);
      }
    } finally {
      release();
    }
  } catch {
    return undefined;
  }
}

function sighting(stats: Stats, content: Uint8Array | undefined): Sighting {
  const isSmall = content !== undefined && content.length <= MAX_DIGESTED_BYTES;
  return {
    stamp: stampOf(stats),
    digest: isSmall ? hash("sha1", content, "base64") : undefined,
    isRecent: Date.now() - stats.mtimeMs < CLOCK_TICK_MS,
  };
}

function remember(seen: Map<string, Sighting>, real: string, now: Sighting): void {
  seen.delete(real);
  seen.set(real, now);
  if (seen.size > MAX_FILES) seen.delete(seen.keys().next().value ?? "");
}
