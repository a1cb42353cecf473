import { readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { ToolError } from "@yantra/core";
import { linkTarget, peek } from "./peek.js";
import { ownPath, pathInView, viewAt } from "./views.js";

const MAX_LINKS = 40;

/** The path with its symlinks resolved, or undefined if it leads nowhere. From a draft, links lead into that draft. */
export function realOf(path: string): string | undefined {
  try {
    const real = viewAt(path) ? followByHand(path) : realpathSync.native(path);
    return !viewAt(path) || peek(real) ? real : undefined;
  } catch {
    return undefined;
  }
}

/** Follows an absolute path as a command in the draft that holds `near` would, if any. What is missing is taken by name. */
export function followByHand(absolute: string, near: string = absolute): string {
  const reach = (own: string): string => pathInView(near, own);
  const pending = (viewAt(near) ? ownPath(absolute) : absolute).split("/").reverse();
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
    const next = missing.length === 0 ? join(here, storedName(reach(here), name)) : "";
    const stats = next ? peek(reach(next)) : undefined;
    const target = stats?.isSymbolicLink() && linkTarget(reach(next));
    if (!stats) missing.push(name);
    else if (!target) here = next;
    else if (++links > MAX_LINKS) throw new ToolError("failed", "The path's links form a circle.");
    else {
      if (target.startsWith("/")) here = "/";
      pending.push(...target.split("/").reverse());
    }
  }
  return join(asStored(reach(here)), ...missing);
}

/** Where the file system ignores case, this gives the names as they are stored, which pinning expects. */
function asStored(real: string): string {
  try {
    return viewAt(real)?.overlay ? real : realpathSync.native(real);
  } catch {
    return real;
  }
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
