// From the paths that a draft has touched to changes that fit together as a tree.

import { join } from "node:path";
import { createPacer, type DraftOmission } from "@yantra/core";
import {
  type Change,
  type Found,
  isFolderState,
  isSameState,
  type State,
} from "@yantra/workspace/internal";
import type { Settled } from "../applies.js";
import type { Base } from "./bases.js";
import type { Contents } from "./contents.js";
import { decide, isDraftsWork, type Outcome } from "./decide.js";
import { TAKES_BACK } from "./later-work.js";
import { childOf, covers, parentOf, type Selection } from "./selection.js";
import { entriesOf } from "./side.js";
import type { Visited } from "./walk.js";

/** Its states are the draft's own change. */
interface Conflict extends Change {
  readonly reason: string;
}

export interface FilePlan {
  /** From the workspace as it is. Each folder comes before its contents. */
  readonly changes: readonly Change[];
  readonly conflicts: readonly Conflict[];
  readonly merged: readonly string[];
  /** All of the draft's work that the workspace has once the changes are made. */
  readonly settled: readonly Settled[];
  readonly leftOut: readonly DraftOmission[];
}

interface Means {
  readonly workspaceDir: string;
  readonly selection: Selection;
  readonly contents: Contents;
  baseOf(visited: Visited): Base | undefined;
  refusalOf(visited: Visited): Promise<string | undefined>;
  takesBackLaterWork(visited: Visited, after: State | undefined): Promise<boolean>;
}

const stateOf = (found: Found): State | undefined =>
  typeof found === "object" ? found : undefined;

export async function planFiles(all: readonly Visited[], means: Means): Promise<FilePlan> {
  const { workspaceDir, selection, contents, baseOf, refusalOf } = means;
  const byPath = new Map(all.map((it) => [it.path, it]));
  const [wanted, conflicts] = [new Map<string, Settled>(), new Map<string, Conflict>()];
  const [merged, leftOut, pacer] = [new Set<string>(), [] as DraftOmission[], createPacer()];

  function conflict(visited: Visited, reason: string): void {
    const { path, draft, real } = visited;
    const base = baseOf(visited);
    const isOwn = base && !isSameState(base.state, stateOf(draft));
    wanted.delete(path);
    conflicts.set(path, {
      path,
      reason,
      before: isOwn ? base.state : stateOf(real),
      after: stateOf(draft),
    });
  }

  /** Nothing can go into a folder that is not made. */
  let unmade: string | undefined;
  for (const visited of all) {
    if (pacer.isDue()) await pacer.pause();
    const { path, draft, real } = visited;
    const base = baseOf(visited);
    if (unmade !== undefined && covers(unmade, path)) continue;
    const isWork = selection.includes(path) && isDraftsWork(visited, base);
    const isNewFolder = isFolderState(draft) && !isFolderState(real);
    const isAlike =
      typeof draft !== "string" && typeof real !== "string" && isSameState(draft, real);
    const mayBeMade = isNewFolder && !base;
    const reason = (isWork && !isAlike) || mayBeMade ? await refusalOf(visited) : undefined;
    if (reason) {
      leftOut.push({
        path: path + (isFolderState(draft ?? real) ? "/" : ""),
        why: "refused",
        reason,
      });
      if (isNewFolder) unmade = path;
    } else if (!isWork) continue;
    else if (draft === "special")
      leftOut.push({ path, why: "special", reason: "it is a socket, a pipe or a device" });
    else if (typeof draft === "string") conflict(visited, "it cannot be read in the draft");
    else if (typeof real === "string") conflict(visited, "it is no readable file in the workspace");
    else {
      const decided = await decide(base, draft, real, contents);
      const isLoss =
        "after" in decided &&
        !isSameState(decided.after, real) &&
        (await means.takesBackLaterWork(visited, decided.after));
      const outcome: Outcome =
        selection.keep && (isLoss || "conflict" in decided)
          ? { after: selection.keep === "draft" ? draft : real }
          : isLoss
            ? { conflict: TAKES_BACK }
            : decided;
      if ("conflict" in outcome) conflict(visited, outcome.conflict);
      else wanted.set(path, { path, draft, before: real, after: outcome.after });
      if ("isMerged" in outcome) merged.add(path);
    }
  }

  const isEmptied = (folder: string): boolean =>
    entriesOf(join(workspaceDir, folder))
      .map(({ name }) => wanted.get(childOf(folder, name)))
      .every((it) => it && !it.after);
  // Contents first, since each folder's fate depends on theirs.
  for (const visited of all.toReversed()) {
    const { path, real } = visited;
    const own = wanted.get(path);
    if (own && isFolderState(real) && !isFolderState(own.after) && !isEmptied(path)) {
      if (own.after) conflict(visited, "the draft replaced the folder, which holds other files");
      else wanted.delete(path);
    }
    const parent = byPath.get(parentOf(path));
    if (!parent || !wanted.get(path)?.after || conflicts.has(parent.path)) continue;
    if (isFolderState(parent.real) || wanted.has(parent.path)) continue;
    const draft = stateOf(parent.draft);
    if (!parent.real) wanted.set(parent.path, { path: parent.path, draft, after: draft });
    else conflict(parent, "it is a folder in the draft, and not in the workspace");
  }

  const settled = all.flatMap(({ path }) => wanted.get(path) ?? []);
  const changes = settled
    .filter(({ before, after }) => !isSameState(before, after))
    .map(({ path, before, after }) => ({ path, before, after }));
  return {
    changes,
    conflicts: all.flatMap(({ path }) => conflicts.get(path) ?? []),
    merged: changes.map(({ path }) => path).filter((path) => merged.has(path)),
    settled,
    leftOut,
  };
}
