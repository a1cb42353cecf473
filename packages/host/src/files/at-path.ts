import type { ResolvedPath } from "@yantra/core";
import type { Scope } from "../scope.js";
import { fileError, problemOf } from "./file-errors.js";
import { PathChanged } from "./pin.js";
import { resolvePath, shownPath } from "./resolve-path.js";

export interface Place extends ResolvedPath {
  readonly shown: string;
}

const ATTEMPTS = 5;

/**
 * The way of every file operation: resolve the path, have the result judged, then act on that
 * result. If `act` finds that the path has changed meanwhile, it is resolved and judged anew.
 */
export async function atPath<T>(
  scope: Scope,
  kind: "read" | "write",
  path: string,
  act: (place: Place) => T | Promise<T>,
): Promise<T> {
  // A read of a path that had no link in it needs no second look: pinning notices a new one.
  const judged = kind === "read" ? scope.judged.get(path) : undefined;
  const known = judged?.named === judged?.real ? judged : undefined;

  for (let attempt = 1; ; attempt++) {
    const resolved = (attempt === 1 && known) || resolvePath(scope.workspaceDir, path);
    const shown = shownPath(scope.workspaceDir, resolved);
    await scope.permit({ effect: { kind, path }, resolved });
    scope.assertOpen();
    try {
      return await act({ shown, ...resolved });
    } catch (error) {
      const changed = error instanceof PathChanged;
      if (changed && attempt < ATTEMPTS) continue;
      const problem = changed ? "another process keeps changing it. Try again" : problemOf(error);
      throw problem ? fileError(kind, shown, problem) : error;
    }
  }
}
