// Format 2. In the journal's folder:
//
//   format              "2"
//   log/HOUR.jsonl      a StoredEntry on each line, appended by every process
//   running/ID          a call that is under way, or was when its process was killed (running.ts)
//   objects/packs/      file contents and the pages of snapshots (packs.ts)
//   objects/links/      files that there was no room to copy (links.ts)
//   objects/AB/REST     file contents that format 1 stored, by SHA-256
//   pending.json        the undo that is under way
//   snapshot            the hash of the latest snapshot; it may be deleted
//   starts.jsonl        in a draft, first states that no entry has (starts.ts)
//   swept               changes with each sweep
//   trouble             why the latest call could not be covered in full
//   reserve             room for the log on a full disk
//
// A journal of format 1 is one of format 2 with none of the newer files and members. It gets the new number
// at the first write, after which the first release leaves it alone.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Change, RepositoryChange } from "@yantra/workspace/internal";
import type { JournalEntry } from "../journal.js";
import { JournalError } from "../journal-error.js";
import { overwrite, textIn } from "./files.js";

const VERSION = "2";
const READABLE = ["1", VERSION];

/** What a call did to one repository. Each side is the hash of a snapshot of its folder. */
export interface StoredRepository extends Omit<RepositoryChange, "kind"> {
  readonly path: string;
  /** `restored` is by an undo or a redo. */
  readonly kind: RepositoryChange["kind"] | "restored";
  readonly before?: string;
  readonly after?: string;
  /** When the snapshot `before` was complete, by `Date.now()`. */
  readonly beforeAt?: number;
  /** It came before the change of an overlapping command that was logged first, and ends where that begins. */
  readonly isEarly?: boolean;
}

/** What is found out about a call by watching it. */
export interface Findings {
  readonly changes?: readonly Change[];
  /** Oldest first. */
  readonly repositories?: readonly StoredRepository[];
  readonly isCommand?: boolean;
  /** From where to where the call moved git's HEAD. */
  readonly head?: readonly [string, string];
  readonly notCovered?: readonly string[];
  /** It destroyed something that was not kept, or may have. `build` is only what a build makes again. */
  readonly destroyed?: "data" | "build";
  /** The paths in `changes` that git ignores and a command changed. */
  readonly ignored?: readonly string[];
  /** The commands that ran at the same time. */
  readonly overlaps?: readonly string[];
  /** The paths that it may or may not have changed. */
  readonly inDoubt?: readonly string[];
  /** It made calls of its own, and the rest includes theirs. */
  readonly hasChildren?: boolean;
}

/** What is known of a call before it runs. */
export type CallFacts = Pick<
  JournalEntry,
  "id" | "parentId" | "time" | "sessionId" | "tool" | "input" | "verdict" | "rule" | "isBackground"
>;

export interface StoredEntry
  extends CallFacts,
    Findings,
    Pick<JournalEntry, "outcome" | "exitCode" | "durationMs"> {
  /** For an undo or a redo, the entries that it takes back. An id with `:git` stands for what only `--git` takes back. */
  readonly reverses?: readonly string[];
}

/** The `tool` of a program's entries. */
export const PROGRAM = "exec";

/** Whether it holds one burst of a program's changes. */
export const isStep = ({ tool, isBackground }: CallFacts): boolean =>
  isBackground === true && tool === PROGRAM;

/** An undo that names no entry leaves a background process's changes alone. */
export const isPassedOver = (call: CallFacts): boolean =>
  call.isBackground === true && !isStep(call);

/** Whether only `undo --git` takes it back. */
export const needsGitFlag = ({ kind }: StoredRepository): boolean =>
  ["history", "maintained", "refreshed"].includes(kind);

export function shownPath({ path, before, after }: Change): string {
  const state = after ?? before;
  return state?.kind === "folder" || (state?.kind === "unkept" && state.isFolder)
    ? `${path}/`
    : path;
}

/** The files and folders that an entry changed. A repository that was made, deleted or damaged counts as one. */
export function changedBy({ changes = [], repositories = [] }: Findings): string[] {
  return [
    ...changes.map(shownPath),
    ...new Set(repositories.filter((it) => !needsGitFlag(it)).map(({ path }) => `${path}/`)),
  ];
}

export function toPublic(entry: StoredEntry): JournalEntry {
  const { id, parentId, time, sessionId, tool, input, verdict, rule, outcome, durationMs } = entry;
  const { exitCode, isBackground, notCovered, overlaps } = entry;
  const git = entry.repositories?.flatMap((it) =>
    needsGitFlag(it) && it.parts ? `${it.path}/` : [],
  );
  const rare = {
    parentId,
    exitCode,
    isBackground,
    changedRepositories: git?.length ? [...new Set(git)] : undefined,
    notCovered,
    hasLoss: entry.destroyed && true,
    overlaps,
  };
  return {
    id,
    time,
    sessionId,
    tool,
    input,
    verdict,
    rule,
    outcome,
    durationMs,
    changed: changedBy(entry),
    ...Object.fromEntries(Object.entries(rare).filter(([, value]) => value !== undefined)),
  };
}

/** Throws for a journal of a newer format. Returns the format, if there is a journal at all. */
export function checkFormat(folder: string): string | undefined {
  // It is empty for a moment while another process makes it.
  const text = textIn(join(folder, "format"))?.trim() || undefined;
  if (text === undefined || READABLE.includes(text)) return text;
  throw new JournalError(
    "newer_format",
    `The journal in ${folder} has format ${JSON.stringify(text.slice(0, 20))}, and this Yantra knows ${VERSION}. It was left as it is. Upgrade Yantra.`,
  );
}

export function prepareFolder(folder: string): void {
  const format = checkFormat(folder);
  mkdirSync(join(folder, "log"), { recursive: true, mode: 0o700 });
  if (format !== VERSION) overwrite(join(folder, "format"), `${VERSION}\n`);
}
