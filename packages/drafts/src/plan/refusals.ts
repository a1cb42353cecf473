// Which of a draft's changes the path rules keep out.

import { basename, join } from "node:path";
import { foldName } from "@yantra/sandbox/internal";
import { isWithin } from "@yantra/workspace";
import { isFolderState } from "@yantra/workspace/internal";
import type { PathRules } from "../context.js";
import { childOf, covers, parentOf, type Selection } from "./selection.js";
import type { Visited } from "./walk.js";

const REASONS: Readonly<Record<string, string>> = {
  "paths.deny": "policy.paths.deny covers it",
  "paths.read_only": "policy.paths.read_only covers it",
  "paths.ask": "policy.paths.ask covers it, so it is applied only where its path is named",
  "paths.protected": "it is among the settings, code or state that no tool may write",
};

/** The function gives the reason for a path that must be left out. */
export function createRefusals(
  workspaceDir: string,
  { judge, protectedPaths }: PathRules,
  { named }: Selection,
): (visited: Visited) => Promise<string | undefined> {
  const protectedFolded = protectedPaths.map(foldName);

  /** Naming a folder that merely holds such a path is no answer to the question. */
  async function isAnswered(path: string): Promise<boolean> {
    for (const it of named) {
      if (it === "" || !covers(it, path)) continue;
      if (it === path || (await judge(it, true))?.verdict === "ask") return true;
    }
    return false;
  }

  return async ({ path, draft, real, repository, refusal }) => {
    if (refusal) return refusal;
    // The rules shut file tools out of `.git`. A new one has passed the git guard, and is judged as any file beside it.
    const isGits = repository !== undefined && foldName(basename(repository)) === ".git";
    const judged = isGits ? childOf(parentOf(repository), "\u0001") : path;
    const decision = await judge(judged, !isGits && isFolderState(draft ?? real));
    if (decision?.verdict === "deny" || (decision?.verdict === "ask" && !(await isAnswered(path))))
      return REASONS[decision.rule] ?? decision.reason;

    const own = foldName(join(workspaceDir, path));
    const isLink = [draft, real].some((it) => typeof it === "object" && it.kind === "link");
    const isProtected = protectedFolded.some(
      (it) => it === own || (isLink && isWithin(own, it)) || isWithin(it, own),
    );
    return isProtected ? REASONS["paths.protected"] : undefined;
  };
}
