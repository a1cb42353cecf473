// Format 1. In the journal's folder:
//
//   format              "1"
//   log/HOUR.jsonl      a StoredEntry on each line, appended by every process
//   objects/AB/REST     file contents, as they are, by SHA-256
//   pending.json        the undo that is under way
//   snapshot.jsonl      a cache of the last snapshot; it may be deleted
//   too-large           its time says when the workspace was last found too large for a snapshot
//   added, swept        say how much has been stored since the last sweep, and when that was

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "@yantra/workspace";
import type { JournalEntry } from "../journal.js";
import { JournalError } from "../journal-error.js";

const VERSION = 1;

export interface StoredEntry extends Omit<JournalEntry, "changed"> {
  readonly changes?: readonly Change[];
  readonly isCommand?: boolean;
  /** From where to where the call moved git's HEAD. */
  readonly head?: readonly [string, string];
  readonly notCovered?: readonly string[];
  /** For an undo or a redo, the entries that it takes back. */
  readonly reverses?: readonly string[];
  /** It made calls of its own, and `changes` includes theirs. */
  readonly hasChildren?: boolean;
}

export function shownPath({ path, before, after }: Change): string {
  return (after ?? before)?.kind === "folder" ? `${path}/` : path;
}

export function toPublic(entry: StoredEntry): JournalEntry {
  const { id, time, sessionId, tool, input, verdict, rule, outcome, durationMs } = entry;
  const changed = entry.changes?.map(shownPath) ?? [];
  const parent = entry.parentId === undefined ? {} : { parentId: entry.parentId };
  return {
    id,
    ...parent,
    time,
    sessionId,
    tool,
    input,
    verdict,
    rule,
    outcome,
    durationMs,
    changed,
  };
}

/** Throws for a journal of a newer format. Returns whether there is one at all. */
export function checkFormat(folder: string): boolean {
  let text: string;
  try {
    text = readFileSync(join(folder, "format"), "utf8").trim();
  } catch {
    return false;
  }
  // It is empty for a moment while another process makes it.
  if (text === "" || text === String(VERSION)) return text !== "";
  throw new JournalError(
    "newer_format",
    `The journal in ${folder} has format ${JSON.stringify(text.slice(0, 20))}, and this Yantra knows ${VERSION}. It was left as it is. Upgrade Yantra.`,
  );
}

export function prepareFolder(folder: string): void {
  const exists = checkFormat(folder);
  mkdirSync(join(folder, "log"), { recursive: true, mode: 0o700 });
  if (!exists) writeFileSync(join(folder, "format"), `${VERSION}\n`, { mode: 0o600 });
}
