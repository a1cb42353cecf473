// An overlay remembers what each name led to, and does not notice when an editor replaces the real file.
import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { peek } from "./peek.js";
import { ownPath, viewAt } from "./views.js";

/** Where an overlay is out of date at this path, makes it look again, and returns true. */
export function freshenIfStale(path: string): boolean {
  const [overlay, own] = [viewAt(path)?.overlay, ownPath(path)];
  if (!overlay || peek(overlay.upper + own)) return false;
  const [shown, real] = [peek(path), peek(own)];
  const isCurrent = shown
    ? shown.ino === real?.ino || (shown.isDirectory() && real?.isDirectory())
    : !real || isHidden(path);
  if (!isCurrent) overlay.freshen();
  return !isCurrent;
}

/** Whether the draft has removed a folder above it. A listing is always current. */
function isHidden(path: string): boolean {
  const folder = peek(dirname(path));
  if (!folder) return isHidden(dirname(path));
  try {
    return !folder.isDirectory() || !readdirSync(dirname(path)).includes(basename(path));
  } catch {
    return true;
  }
}
