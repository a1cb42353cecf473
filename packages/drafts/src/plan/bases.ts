// The base of a path is what the draft's change to it started from.
import { join } from "node:path";
import { readFirstStates } from "@yantra/journal/internal";
import { peek } from "@yantra/workspace";
import {
  CLOCK_TICK_MS,
  type DraftRecord,
  isSameState,
  type State,
} from "@yantra/workspace/internal";
import type { Applies } from "../applies.js";
import type { Contents } from "./contents.js";
import { parentOf } from "./selection.js";
import type { Visited } from "./walk.js";

/** `state` is absent where nothing was there. */
export interface Base {
  readonly state?: State;
}

/** The function gives undefined where the base is unknown. Ask it about each folder before its contents. */
export async function readBases(
  { folder, workspaceDir, createdAt }: DraftRecord,
  applies: Applies,
  contents: Contents,
): Promise<(visited: Visited) => Base | undefined> {
  const first = await readFirstStates(join(folder, "journal"), contents.journal);
  /** The real paths that the draft hides, and may never have seen. */
  const unseen = new Set<string>();

  function isOlderThanDraft(path: string): boolean {
    const changedMs = peek(join(workspaceDir, path))?.ctimeMs;
    return changedMs !== undefined && changedMs < createdAt - CLOCK_TICK_MS;
  }
  /** Moving a folder does not change the dates of the files in it. */
  const hasStayed = (path: string): boolean =>
    path === "" || (isOlderThanDraft(path) && hasStayed(parentOf(path)));

  function baseOf({ path, draft, real, isCertain, isInRegenerable }: Visited): Base | undefined {
    const applied = applies.latest(path, real);
    if (applied) return { state: applied.draft };

    const recorded = first.of(path);
    // A running command's snapshot may be later than a change that no entry has.
    const isTelling =
      first.wasChanged(path) || typeof draft === "string" || !isSameState(recorded?.before, draft);
    if (recorded && isTelling) {
      const { before, racedMs } = recorded;
      // The draft may hold an edit of the user's, which a merge would bring back once the user has removed it.
      if (racedMs && real && racedMs !== peek(join(workspaceDir, path))?.ctimeMs) return undefined;
      if (draft === undefined || typeof real === "string" || isSameState(before, real))
        return { state: before };
      // The draft may have changed the file while the journal kept nothing of its folder. A merge would
      // take that change for one that the user has reverted.
      const isOld = real?.kind === "file" && isOlderThanDraft(path);
      if (isOld && (isInRegenerable || hasStayed(path))) return { state: real };
      const isUntouched = typeof draft === "object" && isSameState(before, draft);
      return (isOld || isInRegenerable) && !isUntouched ? undefined : { state: before };
    }

    // Old files can come in with a folder that the user has moved. The journal lists what went with a folder.
    const parent = parentOf(path);
    if (!isCertain && (unseen.has(parent) || (!isInRegenerable && first.wasChanged(parent))))
      return undefined;
    // An overlay can show a stale version, so only a file that is older than the whole draft will do.
    return typeof real === "object" && isOlderThanDraft(path) ? { state: real } : undefined;
  }

  return (visited) => {
    const base = baseOf(visited);
    if (!base && !visited.isCertain) unseen.add(visited.path);
    return base;
  };
}
