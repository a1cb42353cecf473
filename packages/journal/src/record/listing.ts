import { readdirSync } from "node:fs";
import { isShut, peek } from "../disk-state.js";

const GLIMPSE_ENTRIES = 50;

/** Sorted. Undefined for a folder that cannot be read or entered. */
export function namesIn(path: string): string[] | undefined {
  try {
    return isShut(path) ? undefined : readdirSync(path).sort();
  } catch {
    return undefined;
  }
}

/** The latest change among the first entries of a folder that is not kept: enough to say that a build wrote it. */
export function glimpseOf(folder: string): number {
  const pending = [folder];
  let latest = 0;
  for (const path of pending) {
    const stats = peek(path);
    latest = Math.max(latest, stats?.ctimeMs ?? 0);
    // A large folder's own time must do.
    if (!stats?.isDirectory() || stats.size > 4096 || pending.length >= GLIMPSE_ENTRIES) continue;
    const names = (namesIn(path) ?? []).slice(0, GLIMPSE_ENTRIES - pending.length);
    pending.push(...names.map((name) => `${path}/${name}`));
  }
  return latest;
}
