import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkFormat, type StoredEntry } from "./format.js";
import { segmentName } from "./log-writer.js";

/** How far each file of the log has been read. Those before the first that it names are done with. */
export type Position = ReadonlyMap<string, number>;

/** Oldest first. */
export function segments(folder: string): string[] {
  if (!checkFormat(folder)) return [];
  return readdirSync(join(folder, "log"))
    .filter((name) => name.endsWith(".jsonl"))
    .sort();
}

/** Passes over the lines that lack `mark` unparsed. */
export function* newestFirst(folder: string, mark = ""): Generator<StoredEntry> {
  for (const name of segments(folder).reverse()) {
    for (const line of linesOf(folder, name, 0).lines.reverse()) {
      const entry = line.includes(mark) && parse(line);
      if (entry) yield entry;
    }
  }
}

export function endOfLog(folder: string): Position {
  const name = segmentName(Date.now());
  return new Map([
    [name, statSync(join(folder, "log", name), { throwIfNoEntry: false })?.size ?? 0],
  ]);
}

export function readSince(
  folder: string,
  from: Position,
): { entries: StoredEntry[]; position: Position } {
  const [first = ""] = from.keys();
  const read = segments(folder)
    .filter((name) => name >= first)
    .map((name) => ({ name, ...linesOf(folder, name, from.get(name) ?? 0) }));
  return {
    entries: read.flatMap(({ lines }) => lines.flatMap((line) => parse(line) ?? [])),
    // A process may still be writing to the hour that has just ended.
    position: read.length > 0 ? new Map(read.slice(-2).map(({ name, end }) => [name, end])) : from,
  };
}

/** The whole lines from `start` on, and where they end. */
function linesOf(folder: string, name: string, start: number): { lines: string[]; end: number } {
  let fd: number;
  try {
    fd = openSync(join(folder, "log", name), "r");
  } catch {
    // It has just been swept.
    return { lines: [], end: start };
  }
  try {
    const buffer = Buffer.allocUnsafe(Math.max(fstatSync(fd).size - start, 0));
    const bytes = buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, start));
    const lines: string[] = [];
    let at = 0;
    for (let end = bytes.indexOf(10); end >= 0; at = end + 1, end = bytes.indexOf(10, at)) {
      if (end > at) lines.push(bytes.toString("utf8", at, end));
    }
    return { lines, end: start + at };
  } finally {
    closeSync(fd);
  }
}

/** Nothing for a line that a kill cut short. */
function parse(line: string): StoredEntry | undefined {
  try {
    const entry = JSON.parse(line);
    return typeof entry?.id === "string" && typeof entry.tool === "string" ? entry : undefined;
  } catch {
    return undefined;
  }
}
