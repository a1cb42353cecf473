import { join } from "node:path";
import type { ReadContent } from "../changes/state.js";
import { named } from "../index/entry.js";
import {
  hashOf,
  isFolder,
  nodeAt,
  type SnapshotFolder,
  type SnapshotNode,
} from "../index/snapshot.js";
import type { IsTracked } from "./git-index.js";
import {
  type IgnoreRules,
  ignoreFilesOf,
  isIgnored,
  NO_RULES,
  rulesAt,
  withIgnoreFiles,
} from "./ignore-rules.js";
import { findRepository } from "./repository.js";

interface Level {
  readonly folder: SnapshotNode | undefined;
  readonly rules: IgnoreRules;
  /** Names the ignore files from the top down to here. */
  readonly key: string;
  /** A folder above is ignored, which a repository below it cannot undo. */
  readonly isIgnored: boolean;
}

/** A matcher remembers each path that it is asked about. */
const MAX_QUESTIONS = 5000;

/**
 * For a snapshot, gives a test of whether git ignored a file then. It goes by the ignore files that the
 * snapshot holds, since a command may delete a secret and the rule for it together.
 */
export function createIgnoredCheck(
  workspaceDir: string,
  read: ReadContent,
  isTracked: IsTracked,
): (snapshot: SnapshotFolder) => (path: string) => boolean {
  const compiled = new Map<string, IgnoreRules>();
  let questions = 0;

  function enter(
    folder: SnapshotNode | undefined,
    { rules, key, isIgnored }: Omit<Level, "folder">,
  ): Level {
    const isTop = isFolder(folder) && named(folder.nodes, ".git") !== undefined;
    const hashes = ignoreFilesOf(isTop).map((file) => hashOf(nodeAt(folder, file)));
    if (!isTop && !hashes.some(Boolean)) return { folder, rules, key, isIgnored };
    const ownKey = `${key}\n${rules.prefix} ${hashes}`;
    const own =
      compiled.get(ownKey) ??
      withIgnoreFiles(
        rules,
        isTop,
        hashes.map((hash) => (hash ? read(hash) : undefined)),
      );
    compiled.set(ownKey, own);
    return { folder, rules: own, key: ownKey, isIgnored };
  }

  return (snapshot) => {
    const isBelowTop = (findRepository(workspaceDir)?.top ?? workspaceDir) !== workspaceDir;
    if (isBelowTop || questions > MAX_QUESTIONS) {
      compiled.clear();
      questions = 0;
    }
    const outer = isBelowTop ? rulesAt(workspaceDir, workspaceDir) : NO_RULES;
    const levels = new Map([["", enter(snapshot, { rules: outer, key: "", isIgnored: false })]]);
    const split = (path: string): [string, string] => [
      path.slice(0, Math.max(path.lastIndexOf("/"), 0)),
      path.slice(path.lastIndexOf("/") + 1),
    ];
    function levelAt(path: string): Level {
      const known = levels.get(path);
      if (known) return known;
      const [above, name] = split(path);
      const parent = levelAt(above);
      const level = enter(nodeAt(parent.folder, name), {
        rules: { ...parent.rules, prefix: `${parent.rules.prefix}${name}/` },
        key: parent.key,
        isIgnored: parent.isIgnored || isIgnored(parent.rules, name, true),
      });
      levels.set(path, level);
      return level;
    }
    return (path) => {
      questions++;
      const [above, name] = split(path);
      const level = levelAt(above);
      return (
        (level.isIgnored || isIgnored(level.rules, name, false)) &&
        !isTracked(join(workspaceDir, path))
      );
    };
  };
}
