import type { Target } from "../journal.js";
import { JournalError } from "../journal-error.js";
import type { StoredEntry } from "../store/format.js";
import { newestFirst } from "../store/log-reader.js";

const MAX_PASSED = 5;

/** The entries that an undo, a redo or a diff is about, newest first. */
export function select(
  folder: string,
  purpose: "undo" | "redo" | "diff",
  { id, sessionId }: Target,
): StoredEntry[] {
  const all: StoredEntry[] = [];
  const isBare = !id && sessionId === undefined && purpose !== "redo";
  const passed: string[] = [];
  /** For each entry that stands reversed, the entry that did that. */
  const reversers = new Map<string, StoredEntry>();
  /** The entries that include their children's changes. Each is newer than those. */
  const parents = new Set<string | undefined>();
  for (const entry of newestFirst(folder)) {
    if (entry.hasChildren) parents.add(entry.id);
    const isNamed = id ? entry.id.startsWith(id) : false;
    if (parents.has(entry.parentId)) {
      const reverser = reversers.get(entry.parentId ?? "");
      if (reverser && !reversers.has(entry.id)) reversers.set(entry.id, reverser);
      if (!isNamed) continue;
    }
    if (!reversers.has(entry.id))
      for (const target of entry.reverses ?? []) reversers.set(target, entry);
    if (isBare && !entry.changes && passed.length < MAX_PASSED) passed.push(...laterNotes(entry));
    if (isNamed || entry.changes || entry.reverses || entry.head || entry.notCovered)
      all.push(entry);
    // Reads are most of a log, and the latest change is seldom far back.
    if (isBare && entry.changes && !entry.reverses && !reversers.has(entry.id)) {
      return [{ ...entry, notCovered: [...passed, ...(entry.notCovered ?? [])] }];
    }
  }

  const calls = all.filter((entry) => !entry.reverses);
  const named = id
    ? byId(all, id)
    : sessionId === undefined
      ? undefined
      : calls.filter((it) => it.sessionId === sessionId);
  const chosen =
    purpose === "redo"
      ? all
          .filter((entry) => (named ?? calls).some((it) => reversers.get(it.id) === entry))
          .slice(0, named ? undefined : 1)
      : (named ?? []).filter((entry) => purpose === "diff" || !reversers.has(entry.id));
  if (
    chosen.some((entry) => entry.changes || entry.reverses) ||
    (purpose === "diff" && chosen.length > 0)
  )
    return chosen;

  const subject = id ? `The entry ${id}` : `The session ${JSON.stringify(sessionId)}`;
  const left = [...passed, ...chosen.flatMap((entry) => entry.notCovered ?? [])]
    .slice(0, 3)
    .join("; ");
  const why = !named
    ? ""
    : purpose === "redo"
      ? ` ${subject} has not been undone.`
      : ` ${subject} changed no files, or has been undone.`;
  throw new JournalError(
    "not_found",
    `There is nothing to ${purpose === "diff" ? "show" : purpose}.${why}${left && ` Not covered: ${left}.`}`,
  );
}

/** For a call that is passed over because it left nothing to undo. */
function laterNotes({ id, head, notCovered = [] }: StoredEntry): string[] {
  const notes = head ? [`the move of git's HEAD to ${head[1]}`, ...notCovered] : notCovered;
  return notes.map((note) => `by the later call ${id}, ${note}`);
}

function byId(entries: readonly StoredEntry[], id: string): StoredEntry[] {
  const found = entries.filter((entry) => entry.id.startsWith(id));
  if (found.length === 1) return found;
  const problem =
    found.length === 0 ? "No entry has the id" : "More than one entry's id starts with";
  throw new JournalError("not_found", `${problem} ${JSON.stringify(id)}. The log has the ids.`);
}

export function notCoveredBy(entries: readonly StoredEntry[]): string[] {
  const general = entries.some((entry) => entry.isCommand)
    ? [
        "anything that a command did deep in ignored folders, in .git, outside the workspace or over the network",
      ]
    : [];
  return [...new Set(entries.flatMap((entry) => entry.notCovered ?? [])), ...general];
}
