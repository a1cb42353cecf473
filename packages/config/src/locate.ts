import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { expandHome } from "@yantra/workspace";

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

/** Locates a plugin that is given by its path, and leaves one that is given by its package's name. */
export function locatePlugin(name: string, folder: string): string {
  return /^(\.\.?|~)(\/|$)|^\//.test(name) ? locate(name, folder) : name;
}

/** Not through links: a virtual environment's `python` is known by the name that it is called by. */
export function locateProgram(name: string, folder: string): string {
  return name.includes("/") ? resolve(folder, expandHome(name)) : name;
}
