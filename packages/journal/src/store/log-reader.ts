import { join } from "node:path";
import { peek } from "@yantra/workspace";
import { namesIn, parseLine, readPart } from "./files.js";
import { checkFormat, type StoredEntry } from "./format.js";
import { segmentName } from "./log-writer.js";

/** How far each file of the log has been read. Those before the first that it names are done with. */
export type Position = ReadonlyMap<string, number>;

/** Oldest first. */
export function segments(folder: string): string[] {
  if (!checkFormat(folder)) return [];
  return namesIn(join(folder, "log"))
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
  return new Map([[name, peek(join(folder, "log", name))?.size ?? 0]]);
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
  const bytes = readPart(join(folder, "log", name), start) ?? Buffer.alloc(0);
  const lines: string[] = [];
  let at = 0;
  for (let end = bytes.indexOf(10); end >= 0; at = end + 1, end = bytes.indexOf(10, at)) {
    if (end > at) lines.push(bytes.toString("utf8", at, end));
  }
  return { lines, end: start + at };
}

function parse(line: string): StoredEntry | undefined {
  const entry = parseLine<StoredEntry>(line);
  return typeof entry?.id === "string" && typeof entry.tool === "string" ? entry : undefined;
}
