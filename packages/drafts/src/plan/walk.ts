// Visits what a draft has touched, and nothing else. No symlink is followed in either tree.
import { join } from "node:path";
import { createPacer, type DraftOmission } from "@yantra/core";
import { type FolderContext, foldName, type Roles, rolesIn } from "@yantra/sandbox/internal";
import {
  createTrackedCheck,
  type Found,
  isFolderState,
  type OpenDraft,
} from "@yantra/workspace/internal";
import { refusalOfRepository } from "../git/new-repository.js";
import type { Contents } from "./contents.js";
import { childOf, parentOf, type Selection } from "./selection.js";
import { type Side, sideOf } from "./side.js";

export interface Visited {
  readonly path: string;
  readonly draft: Found;
  readonly real: Found;
  /** False where the draft hides a real file that it may never have seen. */
  readonly isCertain: boolean;
  /** Git ignores it, so its content may be secret. */
  readonly isIgnored: boolean;
  readonly isInRegenerable: boolean;
  /** The new repository's own folder that it is, or lies in. */
  readonly repository?: string;
  /** Why the git guard would not keep a change to it. */
  readonly refusal?: string;
  /** For a folder, whether the draft has touched anything in it. */
  readonly hasTouched: boolean;
}

interface Walk {
  /** Each folder comes before its contents. */
  readonly visited: Visited[];
  readonly leftOut: DraftOmission[];
  /** The own folders of the real repositories that the draft has touched. */
  readonly gitDirs: string[];
}

interface WalkOptions {
  readonly selection: Selection;
  readonly contents: Contents;
  readonly protectedNames: readonly string[];
  readonly regenerable: readonly string[];
  /** What earlier applies brought over. The draft may have deleted it since, and left no trace. */
  readonly applied: readonly string[];
}

/** A folder that at least one of the trees has. */
interface Level extends Pick<Visited, "path" | "isInRegenerable" | "repository" | "refusal"> {
  readonly draft?: Side;
  readonly real?: Side;
  readonly roles: Roles;
}

const MAKES_REPOSITORY = /^(head|commondir|objects|refs)$/;

export async function walk(open: OpenDraft, options: WalkOptions): Promise<Walk> {
  const { workspaceDir } = open.record;
  const { selection, contents } = options;
  const [pacer, isTracked] = [createPacer(), createTrackedCheck()];
  const [applied, appliedIn] = [new Set(options.applied), namesByFolder(options.applied)];
  const found: Walk = { visited: [], leftOut: [], gitDirs: [] };
  const rolesOf = (path: string, sides: (Side | undefined)[], context: FolderContext): Roles =>
    rolesIn(
      join(workspaceDir, path),
      sides.flatMap((it) => it?.entries ?? []),
      context,
    );
  const touchedIn = (path: string): Map<string, boolean> =>
    new Map(open.touchedIn(join(workspaceDir, path)).map((it) => [it.name, it.isCertain]));

  async function visitInside(level: Level, touched: Map<string, boolean>): Promise<void> {
    for (const name of [
      ...new Set([...touched.keys(), ...(appliedIn.get(level.path) ?? [])]),
    ].sort()) {
      const path = childOf(level.path, name);
      if (pacer.isDue()) await pacer.pause();
      if (selection.includes(path) || selection.leadsInto(path))
        await visit(level, name, touched.get(name));
    }
  }

  /** `isCertain` is undefined for a name that only an earlier apply tells of. */
  async function visit(above: Level, name: string, isCertain: boolean | undefined): Promise<void> {
    const path = childOf(above.path, name);
    const leaveOut = (why: DraftOmission["why"], reason: string, end = "/"): void =>
      void found.leftOut.push({ path: path + end, why, reason });
    const draft = above.draft && (await contents.look(join(above.draft.dir, name)));
    if (isCertain === undefined && draft !== undefined && !isFolderState(draft)) return;
    const real = above.real && (await contents.look(join(above.real.dir, name)));
    if (!draft && name.includes("\uFFFD") && above.draft?.entries.some((it) => it.name === name))
      return leaveOut("special", "its name is not UTF-8", "");
    // A copy of a linked worktree has a `.git` file of its own.
    if (path === ".git" && !isFolderState(draft) && !isFolderState(real) && draft && real) return;

    const { isInRegenerable, repository } = above;
    const isIgnored = [above.draft, above.real].some((side) => side?.ignores(name));
    const own = {
      ...{ path, draft, real, isInRegenerable, repository },
      isCertain: isCertain === true,
      isIgnored: isIgnored && !isTracked(join(workspaceDir, path)),
      refusal: above.refusal ?? (repository ? undefined : refusalOf(above, name, draft, real)),
    };
    if (!isFolderState(draft) && !isFolderState(real))
      return void found.visited.push({ ...own, hasTouched: false });

    const inDraft = isFolderState(draft) ? above.draft?.below(name) : undefined;
    const inReal = isFolderState(real) ? above.real?.below(name) : undefined;
    if ((inDraft ?? inReal)?.isRegenerable && !isTracked(join(workspaceDir, path))) {
      own.isInRegenerable = true;
      if (!isInRegenerable && !selection.withRegenerable && !selection.leadsInto(path))
        return leaveOut("regenerable", "a build or an install makes it again");
    }
    const context = above.roles.contextBelow({ name, type: "folder" });
    const roles = rolesOf(path, [inDraft, inReal], context);
    const touched = touchedIn(path);
    if (roles.isGitDir && !repository) {
      if (inReal && rolesOf(path, [inReal], context).isGitDir)
        return void found.gitDirs.push(join(workspaceDir, path));
      if (!inReal && !isWholeRepository(inDraft, touched))
        return leaveOut("repository", "it is only part of a repository that the workspace lacks");
      if (!selection.includes(path))
        return leaveOut("repository", "a new repository is applied only as a whole");
      const refusal = await refusalOfRepository(open, path, options.protectedNames);
      if (refusal) return leaveOut("refused", refusal);
      own.repository = path;
    }
    // An untouched folder that merely leads to what was applied is no work of the draft's.
    if (isCertain !== undefined || !inDraft || applied.has(path))
      found.visited.push({ ...own, hasTouched: touched.size > 0 });
    await visitInside({ ...own, draft: inDraft, real: inReal, roles }, touched);
  }

  const [draft, real] = [open.dir, workspaceDir].map((top) =>
    sideOf(top, options.regenerable, isTracked),
  );
  const context = { isInGitDir: false, protectedNames: options.protectedNames };
  const roles = rolesOf("", [draft, real], context);
  await visitInside({ path: "", draft, real, roles, isInRegenerable: false }, touchedIn(""));
  return found;
}

/** False for what a draft still shows of a repository that the user has deleted. */
function isWholeRepository(draft: Side | undefined, touched: Map<string, boolean>): boolean {
  const names = draft?.entries.map(({ name }) => name) ?? [];
  return (
    names.every((name) => touched.get(name)) &&
    ["HEAD", "config", "objects", "refs"].every((name) => names.includes(name))
  );
}

function refusalOf({ roles }: Level, name: string, draft: Found, real: Found): string | undefined {
  const entry = { name, type: "file" } as const;
  if (roles.isSettings(entry)) return "it holds settings that decide what runs outside the sandbox";
  if (roles.isGitDir && MAKES_REPOSITORY.test(foldName(name)))
    return "it would make the workspace a repository's own folder";
  const isPlain = [draft, real].some((it) => it !== undefined && !isFolderState(it));
  return isPlain && roles.isGitControl(entry)
    ? "it tells git what to run, or where to find a repository"
    : undefined;
}

/** For each folder, the names in it that lead to these paths. */
function namesByFolder(paths: readonly string[]): Map<string, Set<string>> {
  const names = new Map<string, Set<string>>();
  for (const start of paths) {
    for (let path = start; path !== ""; path = parentOf(path)) {
      const own = names.get(parentOf(path)) ?? new Set();
      names.set(parentOf(path), own.add(path.slice(path.lastIndexOf("/") + 1)));
    }
  }
  return names;
}
