import { rmSync } from "node:fs";
import { join } from "node:path";
import { peek } from "../disk/peek.js";
import { removeTree } from "../disk/remove-tree.js";
import { addView, pathInView, type View } from "../disk/views.js";
import { DraftError } from "./draft-error.js";
import { joinOverlay, mountOverlay, type Overlay, upperPathOf } from "./overlay.js";
import { type DraftRecord, recordFileIn } from "./record.js";
import { waitForStrays } from "./strays.js";
import { createTouched, type TouchedIn } from "./touched.js";
import { addUser, isDraftInUse, usersOf, withDraftLock } from "./users.js";

export interface OpenDraft {
  readonly record: DraftRecord;
  /** Where this process reaches the draft's workspace, until `close`. */
  readonly dir: string;
  /** The same for any own path. */
  pathOf(own: string): string;
  readonly touchedIn: TouchedIn;
  /** Whether what it shows at this path, relative to the workspace, is simply the real file. */
  showsReal(path: string): boolean;
  /** Whether a file that it showed at this path, with this ctime, was the real one or a fresh copy of that. */
  cameFromReal(path: string, ctimeMs: number): boolean;
  /** The real file's ctime, if the draft can see changes to that file. */
  changedBelow(path: string): number | undefined;
  close(): void;
}

/** With `isLooking`, it does not count as in use. */
export function openDraft(
  record: DraftRecord,
  { isLooking = false }: { readonly isLooking?: boolean } = {},
): Promise<OpenDraft> {
  return withDraftLock(record, async () => {
    if (!peek(recordFileIn(record.folder)))
      throw new DraftError("not_found", `The draft ${record.name} has just been discarded.`);
    return enter(record, isLooking, await overlayFor(record));
  });
}

async function overlayFor(record: DraftRecord): Promise<Overlay | undefined> {
  if (record.kind === "copy") return undefined;
  const unavailable = (why: string): DraftError =>
    new DraftError(
      "unavailable",
      `The draft ${record.name} cannot be opened, since ${why}. The files that it changed are in ${upperPathOf(record, record.workspaceDir)}.`,
    );
  const gone = record.folders.find((real) => !peek(real)?.isDirectory());
  if (gone) throw unavailable(`${gone} has been moved or deleted`);
  for (const { handles } of usersOf(record)) {
    const joined = handles && joinOverlay(record, handles);
    // What it has looked up may have changed since.
    joined?.view.overlay?.freshen();
    if (joined) return joined;
  }
  if (usersOf(record).length > 0)
    throw unavailable("a process that this one cannot reach, as in another container, has it open");
  await waitForStrays(record);
  return mountOverlay(record).catch(({ message }: Error) => {
    throw unavailable(`its overlay cannot be mounted (${message})`);
  });
}

/** Call it with the draft's lock held. */
export function enter(
  record: DraftRecord,
  isLooking: boolean,
  overlay: Overlay | undefined,
): OpenDraft {
  const { folder, folders, workspaceDir } = record;
  const view: View = overlay?.view ?? { root: join(folder, "view"), folders };
  const dir = view.root + workspaceDir;
  const ends = [addUser(record, { isLooking, handles: overlay?.handles }), addView(view)];
  if (overlay) ends.push(overlay.close);
  let madeMs: number | undefined;
  return {
    record,
    dir,
    pathOf: (own) => pathInView(dir, own),
    touchedIn: createTouched(record, view.root),
    showsReal: (path) =>
      overlay !== undefined &&
      peek(upperPathOf(record, join(workspaceDir, path))) === undefined &&
      peek(join(dir, path)) !== undefined,
    cameFromReal(path, ctimeMs): boolean {
      madeMs ??= peek(recordFileIn(folder))?.mtimeMs;
      return ctimeMs < (madeMs ?? 0) || ctimeMs === peek(join(workspaceDir, path))?.ctimeMs;
    },
    changedBelow: (path) => overlay && peek(join(workspaceDir, path))?.ctimeMs,
    close(): void {
      for (const end of ends.splice(0)) end();
    },
  };
}

/** It needs only the name and the folder, so it also removes a draft whose record is damaged. */
export function removeDraft(draft: Pick<DraftRecord, "name" | "folder">): Promise<void> {
  return withDraftLock(draft, async () => {
    if (isDraftInUse(draft))
      throw new DraftError(
        "in_use",
        `The draft ${draft.name} is in use, so nothing was removed. Stop the agents and servers that work in it first.`,
      );
    await waitForStrays(draft);
    // First, so that a kill leaves no half of a draft that could be applied.
    rmSync(recordFileIn(draft.folder), { force: true });
    removeTree(draft.folder);
  });
}
