import { existsSync, realpathSync } from "node:fs";
import type { ResolvedPath } from "@yantra/core";
import { PathChanged, shownPath } from "@yantra/workspace/internal";
import { assertWorkspace } from "../assert-workspace.js";
import type { Scope } from "../scope.js";
import { resolveInSession } from "../session-view.js";
import { fileError, problemOf } from "./file-errors.js";

/** A resolved path, with the name that output gives it. */
export interface Target extends ResolvedPath {
  readonly shown: string;
}

export const SAVED_OUTPUT_PREFIX = "yantra-output:";

const ATTEMPTS = 5;

/**
 * The way of every file operation: resolve the path, have the result judged, then act on that
 * result. If `act` finds that the path has changed meanwhile, it is resolved and judged anew.
 */
export async function atPath<T>(
  scope: Scope,
  kind: "read" | "write",
  path: string,
  act: (target: Target) => T | Promise<T>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    const resolved =
      (attempt === 1 && stillAsJudged(scope, kind, path)) ||
      resolveInSession(scope.workspaceDir, path, scope.view?.());
    await scope.permit({ effect: { kind, path }, resolved });
    const target = path.startsWith(SAVED_OUTPUT_PREFIX)
      ? await savedOutputTarget(scope, kind, path)
      : { shown: shownPath(scope.workspaceDir, resolved), ...resolved };
    scope.assertOpen();
    try {
      return await act(target);
    } catch (error) {
      if (error instanceof PathChanged && attempt < ATTEMPTS) continue;
      const problem = await explain(scope, target, error);
      throw problem ? fileError(kind, target.shown, problem, { cause: error }) : error;
    }
  }
}

/** A read of a path that had no symlink in it needs no second look, since pinning notices a new one. */
function stillAsJudged(
  { judged, startedAt, quietSince }: Scope,
  kind: string,
  path: string,
): ResolvedPath | undefined {
  const hasChangedNothing = quietSince === startedAt;
  const resolved = kind === "read" && hasChangedNothing ? judged.get(path) : undefined;
  return resolved?.named === resolved?.real ? resolved : undefined;
}

async function explain(scope: Scope, target: Target, error: unknown): Promise<string | undefined> {
  if (error instanceof PathChanged) return "another process keeps changing it. Try again";
  if ((error as NodeJS.ErrnoException).code !== "ENOENT") return problemOf(error);
  assertWorkspace(scope.workspaceDir);
  const { nearPaths } = await import("./near-paths.js");
  const near = (await nearPaths(scope, target)).map((path) => JSON.stringify(path));
  return near.length > 0
    ? `it does not exist. Near names: ${near.join(", ")}`
    : "it does not exist. List its folder to see what is there";
}

async function savedOutputTarget(scope: Scope, kind: string, name: string): Promise<Target> {
  if (kind === "write") throw fileError(kind, name, "saved output cannot be changed");
  const file = (await import("../saved-output.js")).outputFile(scope, name);
  if (!existsSync(file)) {
    throw fileError(kind, name, "this session has no such output, or no longer. Repeat the call");
  }
  const real = realpathSync.native(file);
  return { shown: name, named: real, real, isFolder: false };
}
