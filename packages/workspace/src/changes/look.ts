import { basename, dirname, join } from "node:path";
import { peek } from "../disk/peek.js";
import { readFolder } from "../disk/read.js";
import { identityOf, isUnchanged, type Stamp, stampOf } from "../disk/stamp.js";
import type { Change } from "./change.js";
import type { Look } from "./plan.js";
import { type Found, type Keep, type State, stateAt } from "./state.js";

interface Keeping {
  readonly keep: Keep;
  /** Whether a file with this content need not be given to `keep`. */
  has(hash: string): boolean;
}

/**
 * Makes ways to look at the workspace, for planning and applying `steps`. Together they read a file only
 * once while it does not change. `denies` gets an absolute path.
 */
export function createLooks(
  workspaceDir: string,
  denies: (path: string) => Promise<boolean>,
): (steps: readonly (readonly Change[])[], keeping: Keeping) => Look {
  const seen = new Map<string, { stamp: Stamp; state: State & { kind: "file" } }>();
  return (steps, { keep, has }) => {
    const moved = new Map<string | undefined, State>();
    for (const { before, after } of steps.flat())
      for (const state of [before, after]) if (state?.kind === "unkept") moved.set(state.id, state);

    return async (path): Promise<Found> => {
      const real = join(workspaceDir, path);
      const stats = peek(real);
      if (!stats && isUnnamed(real)) return "unreadable";
      const stamp = stats && stampOf(stats);
      const unkept = stamp && moved.get(identityOf(stamp));
      if (unkept) return unkept;
      const known = seen.get(path);
      if (known && isUnchanged(known.stamp, stats) && has(known.state.hash)) return known.state;
      if (stats?.isFile() && (await denies(real))) return "denied";
      const state = await stateAt(real, keep);
      if (stamp && typeof state === "object" && state.kind === "file")
        seen.set(path, { stamp, state });
      return state;
    };
  };
}

/** For a path at which nothing is found: whether it stands for a name that is not UTF-8. */
function isUnnamed(real: string): boolean {
  const name = basename(real);
  return name.includes("\uFFFD") && readFolder(dirname(real)).some((it) => it.name === name);
}
