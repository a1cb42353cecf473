// No mount can stop a file from being made, and git must be able to replace its config. So these
// files are compared after each command, and what could run code outside the sandbox is undone.
import { basename, dirname, relative } from "node:path";
import type { Git } from "../git.js";
import { pointedAt } from "../view/repository.js";
import type { Survey } from "../view/survey.js";
import { type ControlFile, isSame, putControl, readControl } from "./control-file.js";
import { keepDiscarded, recordSettled, settledSince } from "./discards.js";
import { settleConfig } from "./settle-config.js";

/** The control files, as the user left them. */
export interface Baseline {
  readonly time: number;
  readonly files: ReadonlyMap<string, ControlFile>;
}

export interface GuardContext {
  readonly workspaceDir: string;
  readonly discardsDir: string;
  /** The folder of hooks that no command could write. */
  readonly mountedHooks: string | undefined;
  readonly git: Git;
}

const pathsIn = (surveys: readonly Survey[]): string[] =>
  surveys.flatMap(({ configs, gitControls }) => [...configs, ...gitControls]);

export function takeBaseline(surveys: readonly Survey[], known?: Baseline): Baseline {
  const files = new Map<string, ControlFile>();
  const time = Date.now();
  for (const path of pathsIn(surveys)) {
    const file = readControl(path, known?.files.get(path));
    if (file) files.set(path, file);
  }
  const isKnown =
    files.size === known?.files.size &&
    [...files].every(([path, file]) => known.files.get(path) === file);
  return { time, files: isKnown ? known.files : files };
}

/** Undoes the dangerous changes since `baseline`. Resolves to a sentence for each. */
export async function settle(
  baseline: Baseline,
  surveys: readonly Survey[],
  context: GuardContext,
): Promise<string[]> {
  const { workspaceDir, discardsDir } = context;
  const gitDirs = new Set(surveys.flatMap((survey) => [...survey.gitDirs]));
  const notes: string[] = [];
  for (const path of new Set([...baseline.files.keys(), ...pathsIn(surveys)])) {
    const after = readControl(path, baseline.files.get(path));
    if (isSame(after, baseline.files.get(path))) continue;
    const { file: before } = settledSince(discardsDir, path, baseline.time) ?? {
      file: baseline.files.get(path),
    };
    if (isSame(after, before)) continue;

    const verdict = await judge({ path, before, after }, baseline, gitDirs, context);
    if (!verdict) continue;
    const shown = JSON.stringify(relative(workspaceDir, path));
    let copy = "";
    try {
      keepDiscarded(discardsDir, path, after);
      if (after && after.kind !== "link")
        copy = ` If the user made it, they will find it in ${discardsDir}.`;
      recordSettled(discardsDir, path, verdict.wanted);
    } catch {
      // Undoing it matters more than the copy.
    }
    try {
      putControl(path, verdict.wanted);
      notes.push(`the sandbox did not keep the change to ${shown}${verdict.detail ?? ""}.${copy}`);
    } catch (error) {
      notes.push(
        `${shown} was changed, and the sandbox COULD NOT undo that: ${(error as Error).message}.`,
      );
    }
  }
  return notes;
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
  { workspaceDir, mountedHooks, git }: GuardContext,
): Promise<{ wanted: ControlFile | undefined; detail?: string } | undefined> {
  const [folder, name] = [dirname(path), basename(path)];
  const undo = { wanted: before };
  // A folder that was moved or copied brings its files along.
  const isBrought = (): boolean =>
    !before &&
    after?.kind === "file" &&
    [...baseline.files].some(([other, file]) => basename(other) === name && isSame(file, after));
  if (/^(yantra\.toml|\.yantra)$/i.test(name)) {
    // Those that were there were mounted read-only, so only the user can have changed them.
    const isUsers = before && before.kind !== "link";
    return isUsers || (folder !== workspaceDir && isBrought()) ? undefined : undo;
  }
  if (folder === mountedHooks) return undefined;
  const isHook = basename(folder) === "hooks";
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
    const wanted = { ...after, stamp: "", content: content.toString("latin1") };
    return dropped.length > 0
      ? { wanted, detail: ` (${dropped.slice(0, 10).join(", ")})` }
      : undefined;
  }
  if (name === "git-rebase-todo") {
    const known = new Set(before?.content.split("\n"));
    const lines = after.content.split("\n");
    const kept = lines.filter((line) => known.has(line) || !/^\s*(x|exec)\s/.test(line));
    const wanted = { ...after, stamp: "", content: kept.join("\n") };
    return kept.length < lines.length ? { wanted, detail: " (its exec lines)" } : undefined;
  }
  // A new worktree or submodule points at a repository that is itself being watched.
  const isWorktrees = name === "commondir" && basename(dirname(folder)) === "worktrees";
  const target = name === ".git" || isWorktrees ? pointedAt(path, /^gitdir: /) : undefined;
  return !before && target !== undefined && gitDirs.has(target) ? undefined : undo;
}
