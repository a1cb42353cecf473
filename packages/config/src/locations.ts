import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { realOf } from "@yantra/workspace";

/** Where the user's own config and Yantra's state belong, by the XDG rules. Neither need exist. */
export function userLocations(): { readonly configFile: string; readonly stateDir: string } {
  const base = (variable: string, fallback: string): string => {
    const folder = process.env[variable] ?? "";
    return isAbsolute(folder) ? folder : join(homedir(), fallback);
  };
  return {
    configFile: join(base("XDG_CONFIG_HOME", ".config"), "yantra", "config.toml"),
    stateDir: join(base("XDG_STATE_HOME", ".local/state"), "yantra"),
  };
}

/** Where the state of one workspace belongs, below `root`. It need not exist, and neither need the workspace. */
export function workspaceStateDir(
  workspace: string,
  root: string = userLocations().stateDir,
): string {
  const hash = createHash("sha256")
    .update(realOf(workspace) ?? resolve(workspace))
    .digest("hex");
  return join(root, "workspaces", hash.slice(0, 32));
}

/** Holds a folder for each of the workspace's drafts. */
export function draftsDir(workspace: string, root?: string): string {
  return join(workspaceStateDir(workspace, root), "drafts");
}

/** Holds the jobs of every server, in a folder for each main workspace that is named as its state folder is. */
export function allJobsDir(root: string = userLocations().stateDir): string {
  return join(root, "jobs");
}

/** The SQLite file that holds a workspace's memories, under these `[memory]` settings. */
export function memoryFile(
  { db_path }: { readonly db_path?: string },
  workspace: string,
  root?: string,
): string {
  return db_path ?? join(workspaceStateDir(workspace, root), "memory.db");
}

/** Where local models are kept, and the package that runs them. All workspaces share these. */
export function modelFolders(): { cacheDir: string; packagesDir: string } {
  const { stateDir } = userLocations();
  return { cacheDir: join(stateDir, "models"), packagesDir: join(stateDir, "packages") };
}
