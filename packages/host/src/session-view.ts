import type { ResolvedPath } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import { isWithin, peek } from "@yantra/workspace";
import { ownPath, resolvePath } from "@yantra/workspace/internal";
import type { SessionView } from "./host.js";

/** The key in the session's own state. */
export const VIEW = "view";

/** As `resolvePath`, but a path that exists in the commands' own `/tmp` leads there. */
export function resolveInSession(
  workspaceDir: string,
  path: string,
  view?: SessionView,
): ResolvedPath {
  const outside = resolvePath(workspaceDir, path);
  const { named } = outside;
  if (!view?.sandbox || pathBelow("/tmp", path) === undefined) return outside;
  // The folders above the workspace are there only to hold its mount.
  const isNearWorkspace =
    isWithin(workspaceDir, named) ||
    (named !== "/tmp" && isWithin(ownPath(named), ownPath(workspaceDir)));
  const own = isNearWorkspace ? undefined : view.sandbox.inTempDir(named);
  return own && peek(own) ? { ...resolvePath(workspaceDir, own), named } : outside;
}
