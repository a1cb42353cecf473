import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { expandHome } from "./locations.js";

/**
 * A file name from a setting, made absolute. Links are resolved as far as the path exists, so that
 * trust is given to the place and not to a name that can be moved.
 */
export function locate(name: string, folder: string): string {
  const path = resolve(folder, expandHome(name));
  try {
    return realpathSync.native(path);
  } catch {
    return path === "/" ? path : join(locate(dirname(path), "/"), basename(path));
  }
}

/** Locates a model that is given by its folder, and leaves one that is given by its name. */
export function locateModel(name: string, folder: string): string {
  const isFolder = /^(\.\.?|~)\//.test(name) || existsSync(join(folder, name, "config.json"));
  return isFolder ? locate(name, folder) : name;
}
