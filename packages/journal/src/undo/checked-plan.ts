import type { Plan } from "@yantra/workspace";
import type { UndoReport } from "../journal.js";
import { JournalError, listOf } from "../journal-error.js";
import { type StoredEntry, shownPath, toPublic } from "../store/format.js";
import type { Objects } from "../store/objects.js";
import { notCoveredBy } from "./history.js";

/** The plan, unless it cannot or must not be carried out. */
export function checked(planned: Plan, force: boolean, objects: Objects): Plan {
  const { conflicts, changes, obstacles } = planned;
  for (const { path, why } of obstacles) {
    const problem = `${JSON.stringify(path)} is now ${why === "special" ? "not a regular file" : why}, so no copy of it can be kept. Move it away first.`;
    throw new JournalError("conflict", `Nothing was changed: ${problem}`, [path]);
  }
  if (conflicts.length > 0 && !force) {
    throw new JournalError(
      "conflict",
      `Nothing was changed, since ${listOf(conflicts)} ${conflicts.length > 1 ? "have" : "has"} changed since. ` +
        "With --force it goes ahead, and keeps what is there now so that it can be taken back.",
      conflicts,
    );
  }
  const gone = changes
    .filter(({ after }) => after?.kind === "file" && !objects.get(after.hash))
    .map(({ path }) => path);
  if (gone.length === 0) return planned;
  throw new JournalError(
    "expired",
    `Nothing was changed: the journal no longer has the earlier content of ${listOf(gone)} (journal.max_bytes, journal.max_age_days).`,
    gone,
  );
}

export function reportOf(
  entries: readonly StoredEntry[],
  { changes, conflicts, keptFolders }: Plan,
): UndoReport {
  const kept =
    keptFolders.length > 0
      ? [`folders that now hold other files, and so stay: ${listOf(keptFolders)}`]
      : [];
  return {
    entries: entries.filter((entry) => entry.changes).map(toPublic),
    files: changes.map((it) => ({
      path: shownPath(it),
      action: !it.before ? "create" : it.after ? "change" : "delete",
    })),
    includesCommand: entries.some((entry) => entry.isCommand && entry.changes),
    overridden: conflicts,
    notCovered: [...kept, ...notCoveredBy(entries)],
  };
}
