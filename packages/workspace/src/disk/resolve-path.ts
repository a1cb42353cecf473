import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathBelow, type ResolvedPath, ToolError } from "@yantra/core";
import { expandHome } from "./paths.js";
import { linkTarget, peek, realOf } from "./peek.js";

const MAX_PATH_BYTES = 4095;
const MAX_LINKS = 40;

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
  const real = realOf(absolute) ?? followByHand(absolute);
  const tidied = resolve(absolute);
  const tidyingMisleads = absolute.includes("/..") && followByHand(tidied) !== real;
  return {
    named: tidyingMisleads ? real : tidied,
    real,
    isFolder: peek(real)?.isDirectory() ?? false,
  };
}

/** A path as output shows it: by the name that was used, relative to the workspace if it can be. */
export function shownPath(workspaceDir: string, { named, real }: ResolvedPath): string {
  return (pathBelow(workspaceDir, named) ?? pathBelow(workspaceDir, real) ?? named) || ".";
}

function followByHand(absolute: string): string {
  const pending = absolute.split("/").reverse();
  // Names below the deepest that exists, which need no looking up.
  const missing: string[] = [];
  let here = "/";
  let links = 0;
  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    if (name === "" || name === ".") continue;
    if (name === "..") {
      if (missing.pop() === undefined) here = dirname(here);
      continue;
    }
    const next = missing.length === 0 ? join(here, storedName(here, name)) : "";
    const stats = next ? peek(next) : undefined;
    const target = stats?.isSymbolicLink() && linkTarget(next);
    if (!stats) missing.push(name);
    else if (!target) here = next;
    else if (++links > MAX_LINKS) throw new ToolError("failed", "The path's links form a circle.");
    else {
      if (target.startsWith("/")) here = "/";
      pending.push(...target.split("/").reverse());
    }
  }
  // Where the file system ignores case, this gives the names as they are stored, which pinning expects.
  return join(realOf(here) ?? here, ...missing);
}

/** The exact name if it is there, or else the only one that differs just in Unicode form. */
function storedName(folder: string, name: string): string {
  if (!/[^ -~]/.test(name) || peek(join(folder, name))) return name;
  try {
    const composed = name.normalize("NFC");
    const [only, another] = readdirSync(folder).filter((it) => it.normalize("NFC") === composed);
    return only !== undefined && another === undefined ? only : name;
  } catch {
    return name;
  }
}
