import { join } from "node:path";
import { peek } from "@yantra/workspace";
import { namesIn, parseLine, readPart } from "./files.js";
import { checkFormat, type StoredEntry } from "./format.js";
import { segmentName } from "./log-writer.js";

/** How far each file of the log has been read. Those before the first that it names are done with. */
export type Position = ReadonlyMap<string, number>;

/** One hour's file may hold millions of lines, so it is read in blocks. */
const BLOCK_BYTES = 512 * 1024;
const NEWLINE = 10;
/** Enough of a line to hold its id. */
const ID_BYTES = 32;

/** Oldest first. */
export function segments(folder: string): string[] {
  if (!checkFormat(folder)) return [];
  return namesIn(join(folder, "log"))
    .filter((name) => name.endsWith(".jsonl"))
    .sort();
}

/** `mayMatter` is asked about blocks and lines of the log's text. What it turns down is not parsed. */
export function* newestFirst(
  folder: string,
  mayMatter: (text: string) => boolean = () => true,
): Generator<StoredEntry> {
  for (const block of blocksNewestFirst(folder)) {
    if (!mayMatter(block.toString())) continue;
    for (const line of linesIn(block).reverse()) {
      const entry = mayMatter(line) && parseEntry(line);
      if (entry) yield entry;
    }
  }
}

/** Each block holds whole lines. */
export function* blocksNewestFirst(folder: string): Generator<Buffer> {
  for (const name of segments(folder).reverse()) {
    const file = join(folder, "log", name);
    for (let [end, size] = [peek(file)?.size ?? 0, BLOCK_BYTES]; end > 0; ) {
      const start = Math.max(end - size, 0);
      const bytes = readPart(file, start, end - start);
      if (!bytes?.length) break;
      const first = start === 0 ? 0 : bytes.indexOf(NEWLINE) + 1;
      if (start > 0 && (first === 0 || first === bytes.length)) size *= 2;
      else {
        yield bytes.subarray(first, bytes.lastIndexOf(NEWLINE) + 1);
        [end, size] = [start + first, BLOCK_BYTES];
      }
    }
  }
}

/** Differs once the oldest entries have been swept, or the log has been deleted and begun again. */
export function startOfLog(folder: string): string {
  const [name] = segments(folder);
  return name ? `${name}${readPart(join(folder, "log", name), 0, ID_BYTES)}` : "";
}

export function endOfLog(folder: string): Position {
  const name = segmentName(Date.now());
  return new Map([[name, peek(join(folder, "log", name))?.size ?? 0]]);
}

interface Reading {
  readonly entries: StoredEntry[];
  /** Where to go on from. */
  readonly position: Position;
}

export function readSince(folder: string, from: Position): Reading {
  const blocks = [...blocksSince(folder, from)];
  const entries = blocks.flatMap((it) => it.entries);
  return { entries, position: blocks.at(-1)?.position ?? from };
}

/** What has been added, a block at a time. */
export function* blocksSince(folder: string, from: Position): Generator<Reading> {
  const [first = ""] = from.keys();
  const names = segments(folder).filter((name) => name >= first);
  const read = new Map(names.map((name) => [name, from.get(name) ?? 0]));
  for (const [at, name] of names.entries()) {
    // A process may still be writing to the hour that has just ended.
    if (at > 0 && at < names.length - 1) read.delete(names[at - 1] ?? "");
    const file = join(folder, "log", name);
    const end = peek(file)?.size ?? 0;
    // A file that has shrunk was deleted and begun again.
    if (end < (read.get(name) ?? 0)) read.set(name, 0);
    for (let [start, size] = [read.get(name) ?? 0, BLOCK_BYTES]; start < end; ) {
      const bytes = readPart(file, start, Math.min(size, end - start));
      const whole = bytes?.subarray(0, bytes.lastIndexOf(NEWLINE) + 1);
      if (whole?.length) {
        [start, size] = [start + whole.length, BLOCK_BYTES];
        const entries = linesIn(whole).flatMap((line) => parseEntry(line) ?? []);
        yield { entries, position: new Map(read.set(name, start)) };
      } else if (start + size < end) size *= 2;
      else break;
    }
  }
}

export const linesIn = (block: Buffer): string[] => block.toString().split("\n").filter(Boolean);

export function parseEntry(line: string): StoredEntry | undefined {
  const entry = parseLine<StoredEntry>(line);
  return typeof entry?.id === "string" && typeof entry.tool === "string" ? entry : undefined;
}
