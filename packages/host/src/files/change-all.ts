import { dirname } from "node:path";
import { createPacer, type FileChange, ToolError, type WrittenFile } from "@yantra/core";
import {
  type LockedFile,
  looksSame,
  PathChanged,
  type Replacement,
  replaceTogether,
  withLockedFiles,
} from "@yantra/workspace/internal";
import type { Scope } from "../scope.js";
import { topFor } from "./before-writing.js";
import { fileError, problemOf } from "./file-errors.js";
import { type Plan, planChanges, type Slot } from "./plan-changes.js";
import { asOwnWrite } from "./seen-files.js";
import { syntaxNotes } from "./syntax-notes.js";
import { watchedInodes } from "./watched.js";

const ATTEMPTS = 5;
/** Each holds two descriptors until all are changed. */
const MAX_PATHS = 2000;
/** The files have been changed by then, so the call must not run out of time. */
const SYNTAX_MS = 3000;

export async function changeAll(
  scope: Scope,
  changes: readonly FileChange[],
): Promise<WrittenFile[]> {
  for (let attempt = 1; ; attempt++) {
    const plan = await planChanges(scope, changes);
    try {
      const made = underLocks(scope, changes, plan);
      // Changes that are cut short remove their temporary files before the next call starts.
      const { outcomes } = await made.finally(scope.onClose(() => made));
      return await report(scope, outcomes);
    } catch (error) {
      const hasChanged = error instanceof PathChanged;
      if (hasChanged && attempt < ATTEMPTS) continue;
      const { target } = plan.slots.find((it) => it.target.real === Object(error).real) ?? {};
      const problem = hasChanged
        ? "another process keeps changing it. Try again"
        : problemOf(error);
      throw problem ? fileError("change", target?.shown ?? changes[0]?.path ?? "", problem) : error;
    }
  }
}

/** The first plan is made with no locks, so that changes which do not fit make no folder and hold up nobody. */
function underLocks(scope: Scope, changes: readonly FileChange[], first: Plan): Promise<Plan> {
  const slots = first.slots.filter(isChanging);
  refuseTangles(slots);
  const wanted = slots.map(({ target: { real } }) => ({
    real,
    makeFoldersIn: topFor(scope, real),
  }));
  return withLockedFiles(
    wanted,
    { warn: scope.warn, assertWanted: scope.assertOpen },
    async (files) => {
      const locked = new Map(files.map((file) => [file.real, file]));
      const overtakenIn = (plan: Plan): Slot | undefined =>
        plan.slots.filter(isChanging).find(({ target, old }) => {
          const file = locked.get(target.real);
          return !file || !looksSame(file.old, old);
        });
      const plan = overtakenIn(first) ? await planChanges(scope, changes) : first;
      const overtaken = overtakenIn(plan);
      if (overtaken) throw Object.assign(new PathChanged(), { real: overtaken.target.real });
      await commit(
        scope,
        plan.slots.filter(isChanging),
        ({ target }) => locked.get(target.real) as LockedFile,
      );
      return plan;
    },
  );
}

function isChanging(slot: Slot): boolean {
  const { old, file } = slot;
  if (!old || !file) return Boolean(old ?? file);
  return file.source !== slot || file.after !== undefined || modeOf(slot) !== (old.mode & 0o7777);
}

function modeOf({ file, old }: Slot): number | undefined {
  const model = file?.source?.old ?? (old?.isFile() ? old : undefined);
  const mode = model && model.mode & 0o7777;
  if (file?.executable === undefined) return mode;
  const base = mode ?? 0o644;
  return file.executable ? base | ((base & 0o444) >> 2) : base & ~0o111;
}

function refuseTangles(slots: readonly Slot[]): void {
  if (slots.length > MAX_PATHS)
    throw new ToolError("failed", `At most ${MAX_PATHS} files can be changed at once.`);
  const byPath = new Map(slots.map(({ target }) => [target.real, target]));
  for (const { target } of slots) {
    for (let above = dirname(target.real); above !== "/"; above = dirname(above)) {
      const file = byPath.get(above);
      if (file) throw fileError("write", file.shown, "it cannot be both a file and a folder");
    }
  }
}

async function commit(
  scope: Scope,
  slots: readonly Slot[],
  fileOf: (slot: Slot) => LockedFile,
): Promise<void> {
  const watched = watchedInodes(scope.workspaceDir);
  const replacements = slots.map((slot): Replacement => {
    const file = fileOf(slot);
    const { source, after } = slot.file ?? {};
    const keepsInode = file.old?.nlink === 1 && watched.has(file.old.ino);
    return { file, from: source && fileOf(source), content: after, mode: modeOf(slot), keepsInode };
  });

  // The observers hear of every file before the first is changed, and again after the last.
  const pacer = createPacer();
  async function observed(at: number): Promise<void> {
    // Awaiting also keeps the stack from growing with each file.
    await (pacer.isDue() && pacer.pause());
    const file = replacements[at]?.file;
    if (!file) return replaceTogether(replacements);
    const write = { path: file.real, newFolders: file.newFolders };
    await asOwnWrite(scope.session, file.real, () =>
      scope.aroundWrite(write, () => observed(at + 1)),
    );
    if (pacer.isDue()) await pacer.pause();
  }
  await observed(0).finally(() => {
    scope.quietSince = performance.now();
  });
}

async function report(scope: Scope, outcomes: readonly Slot[]): Promise<WrittenFile[]> {
  const deadline = performance.now() + SYNTAX_MS;
  const written: WrittenFile[] = [];
  for (const [at, slot] of outcomes.entries()) {
    const { before, after, source } = slot.file ?? {};
    const { shown } = slot.target;
    const isChecked = after && outcomes.lastIndexOf(slot) === at && performance.now() < deadline;
    const notes = isChecked ? await syntaxNotes(scope, shown, { before, after }) : {};
    written.push({ path: shown, bytes: after?.length ?? source?.old?.size ?? 0, ...notes });
  }
  return written;
}
