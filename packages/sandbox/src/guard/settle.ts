// Compares the control files with how the user left them, and undoes what could run code outside the sandbox.

import { basename, dirname, join, relative } from "node:path";
import { PathChanged, pointedAt } from "@yantra/workspace/internal";
import type { Git } from "../git.js";
import { type ControlFile, isSame, putControl, readControl } from "./control-file.js";
import { keepDiscarded, recordSettled, settledSince } from "./discards.js";
import { foldName, respell } from "./letter-case.js";
import { isExecLine, isSettingsName } from "./roles.js";
import { settleConfig } from "./settle-config.js";
import type { Survey } from "./survey.js";

/** The control files, as the user left them. */
export interface Baseline {
  readonly time: number;
  readonly files: ReadonlyMap<string, ControlFile>;
}

export interface GuardContext {
  readonly workspaceDir: string;
  readonly discardsDir: string;
  readonly protectedNames: readonly string[];
  /** The folder of hooks that no command could write. */
  readonly mountedHooks: string | undefined;
  readonly git: Git;
}

/** A file that keeps changing is judged this many times. */
const ATTEMPTS = 5;

const REMOVED = ", and removed it. If git tracks it, a `git commit -a` records it as deleted";

const nameOf = (path: string): string => foldName(basename(path));
const pathsIn = ({ configs, gitControls }: Survey): string[] => [...configs, ...gitControls];

export function takeBaseline(survey: Survey, known?: Baseline): Baseline {
  const files = new Map<string, ControlFile>();
  const time = Date.now();
  for (const path of pathsIn(survey)) {
    const file = readControl(path, known?.files.get(path));
    if (file) files.set(path, file);
  }
  return { time, files };
}

export interface Settled {
  /** A sentence for each change that was undone. */
  readonly notes: readonly string[];
  /** The files as they were judged or put back. One that has changed again since is still to be judged. */
  readonly baseline: Baseline;
}

export function isAlike({ files }: Baseline, other: Baseline): boolean {
  return (
    files.size === other.files.size &&
    [...files].every(([path, file]) => isSame(file, other.files.get(path)))
  );
}

/** Undoes the dangerous changes since the baseline. */
export async function settle(
  { time, files }: Baseline,
  survey: Survey,
  context: GuardContext,
): Promise<Settled> {
  const began = Date.now();
  const baseline = { time, files: respell(files, pathsIn(survey)) };
  const gitDirs = new Set(survey.gitDirs);
  const notes: string[] = [];
  const judged = new Map(baseline.files);
  for (const path of new Set([...baseline.files.keys(), ...pathsIn(survey)])) {
    const shown = JSON.stringify(relative(context.workspaceDir, path));
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      try {
        const { file, detail } = await settleFile(path, baseline, gitDirs, context);
        if (file) judged.set(path, file);
        else judged.delete(path);
        if (detail) notes.push(`the sandbox did not keep the change to ${shown}${detail}`);
        break;
      } catch (error) {
        if (error instanceof PathChanged && attempt < ATTEMPTS) continue;
        notes.push(
          `${shown} was changed, and the sandbox COULD NOT undo that: ${(error as Error).message}.`,
        );
        break;
      }
    }
  }
  return { notes, baseline: { time: began, files: judged } };
}

/** Resolves to what the path may hold. If it undoes a change, `detail` is the end of a sentence about that. */
async function settleFile(
  path: string,
  baseline: Baseline,
  gitDirs: ReadonlySet<string>,
  context: GuardContext,
): Promise<{ file: ControlFile | undefined; detail?: string }> {
  const { discardsDir } = context;
  const known = baseline.files.get(path);
  const after = readControl(path, known);
  // A new folder is kept only if it is an old one that has moved, and its mount with it.
  const kept = after && {
    ...after,
    isUnmounted: after.kind !== "other" && (!known || known.isUnmounted),
  };
  if (isSame(after, known)) return { file: kept };
  const { file: before } = settledSince(discardsDir, path, baseline.time) ?? { file: known };
  if (isSame(after, before)) return { file: kept };

  const verdict = await judge({ path, before, after }, baseline, gitDirs, context);
  if (!verdict) return { file: kept };
  let copy = "";
  try {
    keepDiscarded(discardsDir, path, after);
    if (after && after.kind !== "link")
      copy = ` If the user made it, they will find it in ${discardsDir}.`;
    recordSettled(discardsDir, path, verdict.wanted);
  } catch {
    // Undoing it matters more than the copy.
  }
  await putControl(path, { found: after, wanted: verdict.wanted });
  return { file: verdict.wanted, detail: `${verdict.detail ?? ""}.${copy}` };
}

interface Change {
  readonly path: string;
  readonly before: ControlFile | undefined;
  readonly after: ControlFile | undefined;
}

/** What the path must hold instead, unless the change can stay. */
async function judge(
  { path, before, after }: Change,
  baseline: Baseline,
  gitDirs: ReadonlySet<string>,
  { workspaceDir, mountedHooks, protectedNames, git }: GuardContext,
): Promise<{ wanted: ControlFile | undefined; detail?: string } | undefined> {
  const [folder, name] = [dirname(path), nameOf(path)];
  const undo = { wanted: before };
  // A folder that was moved or copied brings its files along.
  const isBrought = (): boolean =>
    !before &&
    after?.kind !== "link" &&
    [...baseline.files].some(([other, file]) => nameOf(other) === name && isSame(file, after));
  if (isSettingsName(name, protectedNames)) {
    // Those that were there were mounted read-only, so only the user can have changed them.
    const isUsers = before && before.kind !== "link" && !(before.isUnmounted && after);
    if (isUsers || (folder !== workspaceDir && isBrought())) return undefined;
    const mayBeTracked = !before && !isSettingsName(name, []);
    return mayBeTracked ? { ...undo, detail: REMOVED } : undo;
  }
  if (folder === mountedHooks) return undefined;
  const isHook = nameOf(folder) === "hooks";
  if (!after) return gitDirs.has(isHook ? dirname(folder) : folder) ? undo : undefined;
  if (after.kind !== "file") return undo;

  const isConfig = name.startsWith("config") && !isHook;
  if ((isHook || isConfig) && isBrought()) return undefined;
  if (isConfig && (before?.kind ?? "file") === "file") {
    const [then, now] = [before?.content ?? "", after.content].map((text) =>
      Buffer.from(text, "latin1"),
    ) as [Buffer, Buffer];
    const { content, dropped } = await settleConfig(git, {
      before: then,
      after: now,
      gitDir: folder,
      workspaceDir,
    });
    const wanted = { ...after, stamp: undefined, content: content.toString("latin1") };
    return dropped.length > 0
      ? { wanted, detail: ` (${dropped.slice(0, 10).join(", ")})` }
      : undefined;
  }
  if (name === "git-rebase-todo") {
    const known = new Set(before?.content.split("\n"));
    const lines = after.content.split("\n");
    const kept = lines.filter((line) => known.has(line) || !isExecLine(line));
    const wanted = { ...after, stamp: undefined, content: kept.join("\n") };
    return kept.length < lines.length ? { wanted, detail: " (its exec lines)" } : undefined;
  }
  // A new worktree or submodule points at a repository that is itself being watched.
  const isWorktrees = name === "commondir" && nameOf(dirname(folder)) === "worktrees";
  const target = name === ".git" || isWorktrees ? pointedAt(join(folder, name)) : undefined;
  return !before && target !== undefined && gitDirs.has(target) ? undefined : undo;
}
