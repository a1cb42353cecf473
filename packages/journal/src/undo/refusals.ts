// Each reason why an undo changes nothing.
import { createPacer } from "@yantra/core";
import type { Change, Plan } from "@yantra/workspace/internal";
import { JournalError, listOf } from "../journal-error.js";
import type { Contents } from "../store/contents.js";
import type { Selected } from "./history.js";

const FORCE =
  "With --force it goes ahead, and keeps what is there now so that it can be taken back.";

const BACKUP =
  /\.(tar|tgz|tbz2?|txz|zip|7z|gz|bz2|xz|zst|rar|cpio)$|[._-](bak|old|orig|backup)(\/|$)/i;

/** Throws unless the entries say all that happened, and taking back their files leaves things in order. `force` waives this. */
export function refuseIfUnsafe(entries: readonly Selected[], withGit: boolean): void {
  const ids = new Set(entries.map(({ id }) => id));
  for (const entry of entries) {
    const { id, head, overlaps, inDoubt, destroyed, laterLoss, notCovered = [] } = entry;
    if (head) {
      const advice =
        withGit || !entry.whole.repositories
          ? "The journal has no copy of the repository from before. Use git, or --force to take back the files alone."
          : "Add --git to take back its changes to the repository too, or --force for the files alone.";
      throw new JournalError(
        "head_moved",
        `Nothing was changed: the call ${id} moved git's HEAD from ${head.join(" to ")}, so the files would no longer match it. ${advice}`,
      );
    }
    const made = destroyed === "build" ? onlyCopiesIn(entry.changes ?? []) : [];
    if (destroyed === "data" || made.length > 0) {
      const risk =
        made.length > 0
          ? ` What it made (${listOf(made)}) may be the only copy.`
          : entry.changes
            ? " What it made may be the only copy."
            : "";
      const advice = entry.changes
        ? "With --force, the rest is taken back."
        : "With --force it is passed over, so that the next undo goes further back.";
      throw new JournalError(
        "not_covered",
        `Nothing was changed: the call ${id} cannot be taken back in full. Not covered: ${notCovered.join("; ")}.${risk} ${advice}`,
        made,
      );
    }
    const backups = laterLoss && !entry.reverses ? backupsIn(entry.changes ?? []) : [];
    if (backups.length > 0)
      throw new JournalError(
        "not_covered",
        `Nothing was changed: the call ${id} made ${listOf(backups)}, which may be the only copy of what the later call ${laterLoss} destroyed. ${FORCE}`,
        backups,
      );
    if (inDoubt && !overlaps?.every((other) => ids.has(other))) {
      const why = overlaps
        ? `the call ${id} overlapped with the command ${overlaps.join(" and ")}, and either may have changed`
        : entry.outcome === "interrupted"
          ? `the call ${id} was interrupted, and somebody else may since have changed`
          : `the call ${id} is not the only one that may have changed`;
      throw new JournalError(
        "conflict",
        `Nothing was changed: ${why} ${listOf(inDoubt)}. See \`yantra diff ${id}\`. ${FORCE}`,
        inDoubt,
      );
    }
  }
}

/** The new files that are not just an old one under another name. */
function onlyCopiesIn(changes: readonly Change[]): string[] {
  const earlier = new Set(changes.map(({ before }) => before?.kind === "file" && before.hash));
  return changes
    .filter(({ before, after }) => !before && after?.kind === "file" && !earlier.has(after.hash))
    .map(({ path }) => path);
}

/** An archive of what the same call removed is none, since undo brings that back. */
function backupsIn(changes: readonly Change[]): string[] {
  const hasRemoved = changes.some(({ before, after }) => before?.kind === "file" && !after);
  return hasRemoved ? [] : onlyCopiesIn(changes).filter((path) => BACKUP.test(path));
}

export function refuseIfChangedSince(path: string, parts: readonly string[]): void {
  if (parts.length === 0) return;
  throw new JournalError(
    "conflict",
    `Nothing was changed, because the repository ${JSON.stringify(path)} has changed since: ${listOf([...new Set(parts)])}. ` +
      `If later calls did that, take those back first, with \`yantra undo --git\`. ${FORCE}`,
    [path],
  );
}

/** Throws unless the plan can and may be carried out. */
export function refuseIfInConflict(
  { conflicts, obstacles, unreachable }: Plan,
  force: boolean,
): void {
  for (const { path, why } of obstacles) {
    const state =
      { special: "not a regular file", regenerable: "a folder that a build makes" }[
        why as string
      ] ?? why;
    throw new JournalError(
      "conflict",
      `Nothing was changed: ${JSON.stringify(path)} is now ${state}, so no copy of it can be kept. Move it away first.`,
      [path],
    );
  }
  if (force) return;
  if (conflicts.length > 0)
    throw new JournalError(
      "conflict",
      `Nothing was changed, because ${listOf(conflicts)} ${conflicts.length > 1 ? "have" : "has"} changed since. ${FORCE}`,
      conflicts,
    );
  if (unreachable.length > 0) throw notKept(unreachable);
}

export function notKept(paths: readonly string[]): JournalError {
  return new JournalError(
    "not_covered",
    `Nothing was changed: there is no copy of ${listOf(paths)}, and no way to move it back. With --force, the rest is taken back.`,
    paths,
  );
}

export function expired(paths: readonly string[]): JournalError {
  return new JournalError(
    "expired",
    `Nothing was changed: the journal no longer has the earlier content of ${listOf(paths)}. It was cleared away (journal.max_bytes, journal.max_age_days) or is damaged. An earlier call can still be undone by its id, which \`yantra log\` gives.`,
    paths,
  );
}

/** Reads each content that the plan needs. Resolves to the whole files that hold any of them, by their hashes. */
export async function verifyContents(
  { changes }: Plan,
  contents: Contents,
): Promise<Map<string, string | null | undefined>> {
  const found = new Map<string, string | null | undefined>();
  const [gone, pacer] = [[] as string[], createPacer()];
  for (const { path, after } of changes) {
    if (after?.kind !== "file") continue;
    if (pacer.isDue()) await pacer.pause();
    if (!found.has(after.hash)) found.set(after.hash, await contents.verify(after.hash));
    if (found.get(after.hash) === undefined) gone.push(path);
  }
  if (gone.length > 0) throw expired(gone);
  return found;
}
