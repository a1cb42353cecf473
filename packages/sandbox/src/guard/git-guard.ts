// No mount can stop a file from being made, and git must be able to replace its config. So the guard looks
// at the files that decide what runs before and after each command, and undoes the dangerous changes.
import { join } from "node:path";
import { isWithin, peek } from "@yantra/workspace";
import { openIndex, ownPath, programsPath, type WorkspaceIndex } from "@yantra/workspace/internal";
import pLimit from "p-limit";
import type { Keeper } from "../keeper.js";
import {
  type Baseline,
  type GuardContext,
  isAlike,
  type Settled,
  settle,
  takeBaseline,
} from "./settle.js";
import { type Survey, survey } from "./survey.js";

/** What one command could change. It is fixed before the command starts, so the command cannot choose it. */
export interface Reach {
  /** It runs beside later commands, and cannot write the store. */
  readonly isBackground: boolean;
  /** The folder of the repository's objects, config and hooks. It may lie outside the workspace. */
  readonly store: string | undefined;
  /** The folders that it cannot enter. */
  readonly hidden: readonly string[];
}

/** Its methods take turns. */
export interface GitGuard {
  /** Resolves to the files as the command will find them. */
  before(reach: Reach, quietSince: number | undefined): Promise<Survey>;
  /** Resolves to a time, by `performance.now()`, since which it has changed no file. */
  after(reach: Reach): Promise<number>;
  /**
   * For a command that may write the repository for a long time. git takes several steps to set up a worktree or
   * a submodule, so it waits a moment for files that are still changing, unless it `isUrgent`.
   */
  meanwhile(isUrgent?: boolean): Promise<void>;
  /** Takes the files as they are for the user's, since no command has run since the last check. */
  accept(): Promise<Survey>;
  /** A sentence for each change that it has undone since it was last asked. */
  takeNotes(): string[];
  close(): void;
}

interface Watched {
  readonly reach: Reach;
  readonly baseline: Baseline;
  readonly mountedHooks: string | undefined;
}

const MAX_UNREST_MS = 1000;

export function createGitGuard(
  keeper: Keeper,
  fixed: Omit<GuardContext, "mountedHooks">,
): GitGuard {
  const { workspaceDir, discardsDir, protectedNames } = fixed;
  const inTurn = pLimit(1);
  const indexes = new Map<string, WorkspaceIndex>();
  const running = new Set<Reach>();
  const notes = new Set<string>();
  let last: Watched | undefined;
  let unrest: { readonly seen: Baseline; readonly since: number } | undefined;

  const rootsOf = ({ store }: Reach): string[] =>
    store && !isWithin(workspaceDir, store) ? [workspaceDir, store] : [workspaceDir];
  function look(reach: Reach, quietSince?: number): Promise<Survey> {
    const open = rootsOf(reach).map((root) => {
      const index = indexes.get(root) ?? openIndex(root);
      indexes.set(root, index);
      return index;
    });
    return survey(open, { hidden: reach.hidden, protectedNames }, quietSince);
  }

  async function check(
    { reach, baseline, mountedHooks }: Watched,
    found: Survey,
  ): Promise<Settled> {
    // Only a command in the foreground can write the store. Any other change there is the user's.
    const isStoreSafe = [...running].every(({ isBackground }) => isBackground);
    const isUsers = (path: string): boolean =>
      isStoreSafe && reach.store !== undefined && isWithin(reach.store, path);
    const known = isStoreSafe ? withCurrent(isUsers, baseline, found) : baseline;
    const settled = await settle(known, found, { mountedHooks, ...fixed });
    for (const note of settled.notes) notes.add(note);
    return settled;
  }

  /** The keeper hears of it, so that it can make the last check if this process is killed. */
  function watch(next: Watched): void {
    const { reach, baseline, mountedHooks } = next;
    const isAsBefore =
      last !== undefined &&
      isAlike(baseline, last.baseline) &&
      mountedHooks === last.mountedHooks &&
      `${reach.hidden}` === `${last.reach.hidden}`;
    if (!isAsBefore) {
      keeper.tell({
        kind: "watch",
        watch: {
          files: [...baseline.files].map(([path, file]) => [programsPath(path), file]),
          roots: rootsOf(reach).map(programsPath),
          hidden: reach.hidden.map(programsPath),
          workspaceDir: programsPath(workspaceDir),
          ownWorkspaceDir: ownPath(workspaceDir),
          mountedHooks: mountedHooks && programsPath(mountedHooks),
          discardsDir,
          protectedNames,
        },
      });
    }
    [last, unrest] = [next, undefined];
    keeper.tell({ kind: "busy", since: running.size > 0 ? baseline.time : undefined });
  }

  /** Whether the last check could see this path. */
  const wasInView = ({ reach }: Watched, path: string): boolean =>
    rootsOf(reach).some((root) => isWithin(root, path)) &&
    !reach.hidden.some((folder) => isWithin(folder, path));

  return {
    before: (reach, quietSince) =>
      inTurn(async () => {
        const earlier = running.size > 0 ? last : undefined;
        const settled = earlier && (await check(earlier, await look(earlier.reach)));
        const found = await look(reach, settled?.notes.length ? undefined : quietSince);
        // While a command runs, only what has been judged can be taken for the user's.
        const baseline =
          earlier && settled
            ? withCurrent((path) => !wasInView(earlier, path), settled.baseline, found)
            : takeBaseline(found, last?.baseline);
        const hooks = reach.store && join(reach.store, "hooks");
        const mountedHooks = hooks && peek(hooks)?.isDirectory() ? hooks : undefined;
        running.add(reach);
        watch({ reach, baseline, mountedHooks });
        return found;
      }),
    after: (reach) =>
      inTurn(async () => {
        const [began, watched] = [performance.now(), last as Watched];
        const settled = await look(watched.reach)
          .then((found) => check(watched, found))
          .finally(() => running.delete(reach));
        watch({ ...watched, baseline: settled.baseline });
        return settled.notes.length > 0 ? performance.now() : began;
      }),
    meanwhile: (isUrgent = false) =>
      inTurn(async () => {
        if (!last || running.size === 0) return;
        const all = await look(last.reach);
        // A rebase that is under way would skip its exec lines in silence. They run outside only if the user continues it.
        const gitControls = all.gitControls.filter(
          (it) => isUrgent || !it.endsWith("/git-rebase-todo"),
        );
        const found = { ...all, gitControls };
        const seen = takeBaseline(found, unrest?.seen ?? last.baseline);
        const since = unrest?.since ?? performance.now();
        // A file that has gone may be the first of a whole repository to go.
        const isChanging =
          !unrest || !isAlike(seen, unrest.seen) || seen.files.size < last.baseline.files.size;
        if (isAlike(seen, last.baseline)) unrest = undefined;
        else if (isChanging && !isUrgent && performance.now() - since < MAX_UNREST_MS)
          unrest = { seen, since };
        else watch({ ...last, baseline: (await check(last, found)).baseline });
      }),
    accept: () =>
      inTurn(async () => {
        const watched = last as Watched;
        const found = await look(watched.reach);
        watch({ ...watched, baseline: takeBaseline(found) });
        return found;
      }),
    takeNotes(): string[] {
      const taken = [...notes];
      notes.clear();
      return taken;
    },
    close(): void {
      for (const index of indexes.values()) index.close();
    },
  };
}

/** The baseline, with the chosen files as they are now. */
function withCurrent(
  isChosen: (path: string) => boolean,
  baseline: Baseline,
  found: Survey,
): Baseline {
  const kept = [...baseline.files].filter(([path]) => !isChosen(path));
  const current = [...takeBaseline(found, baseline).files].filter(([path]) => isChosen(path));
  return { time: baseline.time, files: new Map([...kept, ...current]) };
}
