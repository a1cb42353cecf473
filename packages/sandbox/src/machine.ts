import { accessSync, constants, lstatSync, realpathSync, type Stats } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { pathBelow } from "@yantra/core";

export function peek(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function realOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

export function isWithin(folder: string, path: string): boolean {
  return pathBelow(folder, path) !== undefined;
}

export function searchFolders(searchPath = process.env.PATH ?? ""): string[] {
  return searchPath.split(delimiter).filter((folder) => isAbsolute(folder));
}

/** A program on PATH that will run outside the sandbox, and so may not be the workspace's. */
export function findProgram(
  name: string,
  workspaceDir: string,
  more: string[] = [],
): string | undefined {
  return [...searchFolders(), ...more]
    .map((folder) => join(folder, name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return workspaceDir === "/" || !isWithin(workspaceDir, realpathSync.native(path));
      } catch {
        return false;
      }
    });
}
