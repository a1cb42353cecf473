import { resolve } from "node:path";
import { type ResolvedPath, ToolError } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import { expandHome } from "./paths.js";
import { peek } from "./peek.js";
import { followByHand, realOf } from "./real-path.js";
import { freshenIfStale } from "./stale-view.js";
import { ownPath, pathInView, viewAt } from "./views.js";

const MAX_PATH_BYTES = 4095;

/** Follows a path as the kernel would, and as far as it can: what is missing is taken by name. */
export function resolvePath(workspaceDir: string, path: string): ResolvedPath {
  if (path.includes("\0"))
    throw new ToolError("invalid_input", "A path cannot hold a NUL character.");
  if (Buffer.byteLength(path) > MAX_PATH_BYTES) {
    throw new ToolError("invalid_input", `A path is limited to ${MAX_PATH_BYTES} bytes.`);
  }
  // Whoever writes `~/x` means the home folder, and would not want a folder named `~` made.
  const expanded = expandHome(path.toWellFormed());
  // Not `resolve`: it would cancel `link/..` without looking at where the link leads.
  const absolute = expanded.startsWith("/") ? expanded : `${workspaceDir}/${expanded}`;
  // Why a path cannot be examined is for whoever opens it to report, once the policy has spoken.
  const isDraft = viewAt(workspaceDir) !== undefined;
  const found = (!isDraft && realOf(absolute)) || followByHand(absolute, workspaceDir);
  const real = isDraft && freshenIfStale(found) ? followByHand(absolute, workspaceDir) : found;
  const tidied = isDraft ? pathInView(workspaceDir, resolve(ownPath(absolute))) : resolve(absolute);
  const tidyingMisleads = absolute.includes("/..") && followByHand(tidied, workspaceDir) !== real;
  return {
    named: tidyingMisleads ? real : tidied,
    real,
    isFolder: peek(real)?.isDirectory() ?? false,
  };
}

/** A path as output shows it: by the name that was used, relative to the workspace if it can be. */
export function shownPath(workspaceDir: string, { named, real }: ResolvedPath): string {
  return (pathBelow(workspaceDir, named) ?? pathBelow(workspaceDir, real) ?? ownPath(named)) || ".";
}
