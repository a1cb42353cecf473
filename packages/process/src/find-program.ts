import { accessSync, constants, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { pathBelow } from "@yantra/core/internal";

/** The folders of a PATH. A relative one would be looked up in the workspace, where the model can write. */
export function searchFolders(searchPath: string = process.env.PATH ?? ""): string[] {
  return searchPath.split(delimiter).filter((folder) => isAbsolute(folder));
}

/** A program that will run outside the sandbox, and so may not be a file of the workspace. */
export function findProgram(
  name: string,
  workspaceDir: string,
  folders: readonly string[] = searchFolders(),
): string | undefined {
  return folders
    .map((folder) => join(folder, name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return (
          workspaceDir === "/" || pathBelow(workspaceDir, realpathSync.native(path)) === undefined
        );
      } catch {
        return false;
      }
    });
}
