import { chmodSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { createPacer } from "@yantra/core";
import type { Warn } from "../disk/lock.js";
import { type LockedFile, withLockedFile } from "../disk/locked-file.js";
import { peek } from "../disk/peek.js";
import { PathChanged } from "../disk/pin.js";
import { realOf } from "../disk/real-path.js";
import {
  asidePathFor,
  type Content,
  removeFile,
  replaceFile,
  replaceWithHardLink,
  replaceWithLink,
  temporaryPathFor,
} from "../disk/replace.js";
import { backwards, type Change, netChanges } from "./change.js";
import { park, unpark } from "./parking.js";
import type { Look } from "./plan.js";
import { type Found, isSameState, type State } from "./state.js";

export interface ApplyOptions {
  readonly workspaceDir: string;
  /** What is at a path now, as for the plan. */
  readonly look: Look;
  /** The bytes of a file on either side of a change, or the path of that very file. Throws if they have gone. */
  contentOf(hash: string): Content | { readonly original: string };
  readonly warn?: Warn;
}

/** Errors that mean that somebody else has just changed the path or its folder. */
const OVERTAKEN = /^E(NOENT|NOTDIR|NOTEMPTY|EXIST)$/;

/**
 * Makes a plan's changes, each under its file's lock and after another look at the file. If somebody has
 * changed one since the plan, this takes back what it has done, and resolves to that path. Whenever it is
 * stopped, each file is whole: old or new.
 */
export async function applyChanges(
  changes: readonly Change[],
  options: ApplyOptions,
): Promise<string | undefined> {
  const { done, overtaken } = await applySteps(changes, options, "stop");
  if (overtaken !== undefined) await applySteps(backwards(netChanges([done])), options, "skip");
  return overtaken;
}

/** Removes the temporary files that an interrupted change to these paths may have left. */
export function removeLeftovers(
  workspaceDir: string,
  changes: readonly Pick<Change, "path">[],
): void {
  for (const path of changes.map((change) => join(workspaceDir, change.path))) {
    // The last is the name that an undo of the first release leaves.
    for (const left of [
      temporaryPathFor(path),
      asidePathFor(path),
      join(dirname(path), ".yantra-undo.tmp"),
    ]) {
      if (peek(left) && realOf(dirname(left)) === dirname(left)) rmSync(left);
    }
  }
}

/** A rename replaces a file or a symlink in one step, but not a folder, nor with one. */
function stepsOf(changes: readonly Change[]): Change[] {
  const isPlain = ({ kind }: State): boolean => kind === "file" || kind === "link";
  const mustGo = ({ before, after }: Change): boolean =>
    before !== undefined &&
    !(
      after &&
      (isPlain(before) ? isPlain(after) : before.kind === "folder" && after.kind === "folder")
    );
  return [
    ...changes
      .filter(mustGo)
      .map(({ path, before }) => ({ path, before }))
      .reverse(),
    ...changes
      .filter(({ after }) => after)
      .map((it) => (mustGo(it) ? { path: it.path, after: it.after } : it)),
  ];
}

async function applySteps(
  changes: readonly Change[],
  { workspaceDir, look, contentOf, warn }: ApplyOptions,
  ifOvertaken: "stop" | "skip",
): Promise<{ done: Change[]; overtaken?: string }> {
  /** The modes that folders get at the end. Until then, each must be writable. */
  const modes = new Map<string, number>();
  function makeWritable(folder: string): void {
    const mode = (peek(folder)?.mode ?? 0o700) & 0o7777;
    if ((mode & 0o300) === 0o300 || realOf(folder) !== folder) return;
    if (!modes.has(folder)) modes.set(folder, mode);
    chmodSync(folder, mode | 0o300);
  }

  async function put(
    file: LockedFile,
    real: string,
    { before, after: state }: Change,
  ): Promise<void> {
    if (before?.kind === "unkept") park(workspaceDir, before.id, file);
    else if (state?.kind === "unkept") unpark(workspaceDir, state.id, file);
    else if (!state) {
      removeFile(file);
      modes.delete(real);
    } else if (state.kind === "folder") {
      if (!file.old) mkdirSync(file.path, state.mode | 0o700);
      modes.set(real, state.mode);
    } else if (state.kind === "link") await replaceWithLink(file, state.target);
    else {
      const content = contentOf(state.hash);
      if (typeof content === "object" && "original" in content)
        return replaceWithHardLink(file, content.original, state.mode);
      // What root brings back must not become root's.
      const owner = file.old ?? (process.getuid?.() === 0 ? file.folder : undefined);
      await replaceFile(file, content, { mode: state.mode, owner, skipsSync: true });
    }
  }

  const pacer = createPacer();
  const done: Change[] = [];
  let overtaken: string | undefined;
  for (const step of stepsOf(changes)) {
    if (pacer.isDue()) await pacer.pause();
    const real = join(workspaceDir, step.path);
    makeWritable(dirname(real));
    try {
      await withLockedFile(real, { warn }, async (file) => {
        if (!isAsPlanned(await look(step.path), step.before)) throw new PathChanged();
        await put(file, real, step);
      });
      done.push(step);
    } catch (error) {
      if (!(error instanceof PathChanged || OVERTAKEN.test(Object(error).code))) throw error;
      overtaken ??= step.path;
      if (ifOvertaken === "stop") break;
    }
  }
  for (const [folder, mode] of [...modes].sort(([a], [b]) => b.length - a.length)) {
    if (realOf(folder) === folder) chmodSync(folder, mode);
  }
  return { done, overtaken };
}

/** A folder's mode does not count, since it may have been opened up along the way. */
function isAsPlanned(found: Found, planned: State | undefined): boolean {
  if (typeof found === "string") return false;
  return planned?.kind === "folder" ? found?.kind === "folder" : isSameState(found, planned);
}
