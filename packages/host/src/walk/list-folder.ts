import type { FileEntry } from "@yantra/core";
import type { FolderEntry } from "@yantra/workspace/internal";
import { atPath } from "../files/at-path.js";
import type { Scope } from "../scope.js";
import { enterFolder } from "./folder.js";
import { walk } from "./walk.js";

export async function* listFolder(
  scope: Scope,
  path: string,
  maxDepth: number,
): AsyncGenerator<FileEntry> {
  // The first step reads the folder, and its failure is to be explained like any other.
  const [entries, first] = await atPath(scope, "read", path, async (target) => {
    const all = walk(scope, enterFolder(scope.workspaceDir, target), {
      wanted: () => true,
      enters: ({ relative }) => relative.split("/").length < maxDepth,
      order: filesFirst,
    });
    return [all, await all.next()] as const;
  });
  for (let step = first; !step.done; step = await entries.next()) {
    yield { path: step.value.target.shown, type: step.value.type };
  }
}

function filesFirst(a: FolderEntry, b: FolderEntry): number {
  return Number(a.type === "folder") - Number(b.type === "folder") || (a.name < b.name ? -1 : 1);
}
