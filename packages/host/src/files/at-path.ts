import { existsSync, realpathSync } from "node:fs";
import type { ResolvedPath } from "@yantra/core";
import type { Scope } from "../scope.js";
import { fileError, problemOf } from "./file-errors.js";
import { PathChanged } from "./pin.js";
import { resolvePath, shownPath } from "./resolve-path.js";

export interface Place extends ResolvedPath {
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
  act: (place: Place) => T | Promise<T>,
): Promise<T> {
  // A read of a path that had no link in it needs no second look: pinning notices a new one.
  const judged = kind === "read" ? scope.judged.get(path) : undefined;
  const known = judged?.named === judged?.real ? judged : undefined;

  for (let attempt = 1; ; attempt++) {
    const resolved = (attempt === 1 && known) || resolvePath(scope.workspaceDir, path);
    await scope.permit({ effect: { kind, path }, resolved });
    const place = path.startsWith(SAVED_OUTPUT_PREFIX)
      ? await savedOutputPlace(scope, kind, path)
      : { shown: shownPath(scope.workspaceDir, resolved), ...resolved };
    scope.assertOpen();
    try {
      return await act(place);
    } catch (error) {
      if (error instanceof PathChanged && attempt < ATTEMPTS) continue;
      const problem = await explain(scope, place, error);
      throw problem ? fileError(kind, place.shown, problem) : error;
    }
  }
}

async function explain(scope: Scope, place: Place, error: unknown): Promise<string | undefined> {
  if (error instanceof PathChanged) return "another process keeps changing it. Try again";
  if ((error as NodeJS.ErrnoException).code !== "ENOENT") return problemOf(error);
  const { nearPaths } = await import("./near-paths.js");
  const near = (await nearPaths(scope, place)).map((path) => JSON.stringify(path));
  return near.length > 0
    ? `it does not exist. Near names: ${near.join(", ")}`
    : "it does not exist. List its folder to see what is there";
}

async function savedOutputPlace(scope: Scope, kind: string, name: string): Promise<Place> {
  if (kind === "write") throw fileError(kind, name, "saved output cannot be changed");
  const file = (await import("../saved-output.js")).outputFile(scope, name);
  if (!existsSync(file)) {
    throw fileError(kind, name, "this session has no such output, or no longer. Repeat the call");
  }
  const real = realpathSync.native(file);
  return { shown: name, named: real, real, isFolder: false };
}
