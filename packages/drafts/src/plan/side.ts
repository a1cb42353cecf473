// One folder of one tree, the draft's or the real one, on the way down.
import { basename, dirname, join } from "node:path";
import {
  createRegenerable,
  type FolderEntry,
  type IgnoreRules,
  type IsTracked,
  isIgnored,
  rulesAt,
  rulesBelow,
  tryReadFolder,
} from "@yantra/workspace/internal";

export interface Side {
  /** Where this process reaches it. */
  readonly dir: string;
  /** Sorted by name. */
  readonly entries: readonly FolderEntry[];
  readonly isRegenerable: boolean;
  /** By the ignore files alone, whatever git tracks. */
  ignores(name: string): boolean;
  below(name: string): Side;
}

/** Sorted by name. Empty for a folder that cannot be listed. */
export const entriesOf = (dir: string): FolderEntry[] =>
  tryReadFolder(dir).sort((a, b) => (a.name < b.name ? -1 : 1));

/** `top` is the workspace, and `patterns` is `journal.regenerable`. */
export function sideOf(top: string, patterns: readonly string[], isTracked: IsTracked): Side {
  const regenerable = createRegenerable(top, patterns, isTracked);
  function enter(dir: string, above: IgnoreRules | undefined, isInIgnored: boolean): Side {
    const folder = { parent: dirname(dir), name: basename(dir), type: "folder" } as const;
    const entries = entriesOf(dir);
    const rules = above ? rulesBelow(above, folder.name, dir) : rulesAt(dir, dir);
    return {
      dir,
      entries,
      isRegenerable:
        above !== undefined &&
        regenerable.isCandidate(
          folder,
          entries.map((it) => ({ ...it, parent: dir })),
        ) &&
        regenerable.isConfirmed(folder, above),
      ignores: (name) => isInIgnored || isIgnored(rules, name, false),
      below: (name) => enter(join(dir, name), rules, isInIgnored || isIgnored(rules, name, true)),
    };
  }
  return enter(top, undefined, false);
}
