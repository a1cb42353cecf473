import { mkdirSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tryLock } from "../disk/lock.js";
import { isWithin } from "../disk/paths.js";
import { peek } from "../disk/peek.js";
import { removeTree } from "../disk/remove-tree.js";
import { resolvePath } from "../disk/resolve-path.js";
import { CLOCK_TICK_MS } from "../disk/stamp.js";
import { copyFolders, type OnProgress } from "./copy.js";
import { DraftError } from "./draft-error.js";
import { enter, type OpenDraft, openDraft } from "./open-draft.js";
import { makeLayers, mountOverlay, type Overlay, whyUnfit } from "./overlay.js";
import { type DraftRecord, findDraft, recordFileIn, saveRecord } from "./record.js";
import { foldersFor, pinRepository, relinkRepository } from "./repository.js";
import { withDraftLock } from "./users.js";

interface DraftRequest {
  readonly draftsDir: string;
  readonly name: string;
  /** With symlinks resolved. */
  readonly workspaceDir: string;
  /** For a new one. `auto` is an overlay where there can be one. */
  readonly kind: "auto" | "copy";
  /** Called only while a copy is made, with counts of files. */
  readonly onProgress?: OnProgress;
}

export async function openOrMakeDraft(request: DraftRequest): Promise<OpenDraft> {
  const { draftsDir, name, workspaceDir } = request;
  const found = findDraft(draftsDir, name);
  if (found) return openDraft(found);

  const folders = foldersFor(workspaceDir);
  const folder = join(prepareDraftsDir(draftsDir, folders), name);
  removeUnfinished(dirname(folder));
  const made = await withDraftLock({ folder }, async () => {
    if (findDraft(draftsDir, name)) return undefined;
    // So that what was saved just before is dated clearly earlier than the draft.
    await setTimeout(CLOCK_TICK_MS + 2);
    const record = { name, folder, folders, workspaceDir, createdAt: Date.now() };
    return make(record, request).catch((error) => {
      removeTree(folder);
      throw new DraftError("unavailable", `The draft ${name} could not be made: ${error.message}`);
    });
  });
  // Otherwise another process has just made it.
  return made ?? openOrMakeDraft(request);
}

function prepareDraftsDir(draftsDir: string, folders: readonly string[]): string {
  const holder = folders.find((it) => isWithin(it, resolvePath("/", draftsDir).real));
  if (holder)
    throw new DraftError(
      "unavailable",
      `A draft of ${holder} cannot be kept inside that folder, where Yantra's state is. Set XDG_STATE_HOME, or stateDir, to a folder outside it.`,
    );
  mkdirSync(draftsDir, { recursive: true, mode: 0o700 });
  return realpathSync.native(draftsDir);
}

/** What a process has left that was killed while it made, tried or removed a draft. */
function removeUnfinished(draftsDir: string): void {
  const folder = statSync(draftsDir);
  for (const name of readdirSync(draftsDir)) {
    const release = tryLock({ folder, name });
    if (release && !peek(recordFileIn(join(draftsDir, name)))) removeTree(join(draftsDir, name));
    release?.();
  }
}

async function make(
  layout: Omit<DraftRecord, "kind">,
  { kind, onProgress }: DraftRequest,
): Promise<OpenDraft> {
  removeTree(layout.folder);
  const tried = kind === "auto" ? await tryOverlay(layout) : "";
  const overlay = typeof tried === "string" ? undefined : tried;
  if (!overlay) {
    removeTree(layout.folder);
    await copyFolders(layout, onProgress);
  }
  const draft = enter({ ...layout, kind: overlay ? "overlay" : "copy" }, false, overlay);
  try {
    if (!overlay) relinkRepository(draft.dir);
    const record = { ...draft.record, commit: overlay && pinRepository(draft.dir) };
    await saveRecord(record);
    return { ...draft, record };
  } catch (error) {
    draft.close();
    throw error;
  }
}

/** Resolves to the reason where there can be none. */
async function tryOverlay(
  layout: Pick<DraftRecord, "folder" | "folders">,
): Promise<Overlay | string> {
  const why = whyUnfit(layout.folders);
  if (why) return why;
  try {
    makeLayers(layout);
    return await mountOverlay(layout);
  } catch (error) {
    return `an overlay cannot be mounted (${(error as Error).message})`;
  }
}

/** Why a new draft of this workspace would be a copy, as a phrase. It tries a mount. Rejects where there can be no draft. */
export async function whyNoOverlay(
  workspaceDir: string,
  draftsDir: string,
): Promise<string | undefined> {
  const folders = foldersFor(workspaceDir);
  const folder = join(prepareDraftsDir(draftsDir, folders), ".trial");
  return withDraftLock({ folder }, async () => {
    const tried = await tryOverlay({ folder, folders });
    if (typeof tried !== "string") tried.close();
    removeTree(folder);
    return typeof tried === "string" ? tried : undefined;
  });
}
