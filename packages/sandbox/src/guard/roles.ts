// Tells by their names which of a folder's entries decide what runs outside the sandbox.

import { basename } from "node:path";
import { SETTINGS_NAMES } from "@yantra/core/internal";
import type { FolderEntry } from "@yantra/workspace/internal";
import { foldName } from "./letter-case.js";

export interface FolderContext {
  /** Whether the folder lies directly in a repository's own folder. */
  readonly isInGitDir: boolean;
  /** As `foldName` gives them. */
  readonly protectedNames: readonly string[];
}

export interface Roles {
  /** Whether git would take the folder for a repository. */
  readonly isGitDir: boolean;
  isSettings(entry: FolderEntry): boolean;
  /** For what is not a folder: whether it tells git what to run, or where else to look. */
  isGitControl(entry: FolderEntry): boolean;
  holdsOnlyObjects(folder: FolderEntry): boolean;
  contextBelow(folder: FolderEntry): FolderContext;
}

/** Packages ship their authors' editor settings, and nobody starts a coding agent there. */
const INSTALLED = /^(node_modules|site-packages|vendor)$/;

/** Whether a file or folder holds settings that commands may not change. All names are as `foldName` gives them. */
export function isSettingsName(name: string, protectedNames: readonly string[]): boolean {
  return SETTINGS_NAMES.includes(name) || protectedNames.includes(name);
}

/** Whether a line of a rebase's plan runs a command. */
export const isExecLine = (line: string): boolean => /^\s*(x|exec)\s/.test(line);

/** `path` is absolute, and `entries` is all that the folder holds. */
export function rolesIn(
  path: string,
  entries: readonly Pick<FolderEntry, "name">[],
  { isInGitDir, protectedNames }: FolderContext,
): Roles {
  const names = new Set(entries.map(({ name }) => foldName(name)));
  const folderName = foldName(basename(path));
  const isGitDir =
    folderName === ".git" ||
    (names.has("head") && (names.has("commondir") || (names.has("objects") && names.has("refs"))));
  const isGits = /\/\.git(\/|$)/.test(foldName(path));
  const holdsObjects = isGits && isInGitDir && folderName === "objects";
  const holdsHooks = isInGitDir && folderName === "hooks";
  return {
    isGitDir,
    isSettings: ({ name }) => !isGits && isSettingsName(foldName(name), protectedNames),
    isGitControl({ name: spelt, type }): boolean {
      const name = foldName(spelt);
      return (
        name === ".git" ||
        (holdsHooks && !name.includes(".")) ||
        (isGitDir && /^(config|config\.worktree|commondir|hooks)$/.test(name)) ||
        (isGits && (type === "link" || /^(alternates|git-rebase-todo)$/.test(name)))
      );
    },
    holdsOnlyObjects: ({ name }) => holdsObjects && name.length === 2,
    contextBelow: ({ name }) => ({
      isInGitDir: isGitDir,
      protectedNames: INSTALLED.test(foldName(name)) ? [] : protectedNames,
    }),
  };
}
