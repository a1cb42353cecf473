import { basename, join } from "node:path";
import { pathBelow } from "@yantra/core/internal";
import { nearest } from "@yantra/text";
import type { Scope } from "../scope.js";
import { enterFolder, type Folder } from "../walk/folder.js";
import { walk } from "../walk/walk.js";
import type { Target } from "./at-path.js";

const MAX_PATHS = 3;
const MAX_ENTRIES = 5000;

/** What a missing path may have been meant to be. Only what could be read is ever named. */
export async function nearPaths(scope: Scope, missing: Target): Promise<string[]> {
  const path = pathBelow(scope.workspaceDir, missing.real);
  if (!path) return [];
  // The call was granted one path, so the policy is asked afresh about all that is looked at.
  const asking: Scope = { ...scope, decide: (use) => scope.decide({ ...use, unforeseen: true }) };
  const mended = await withSlipsMended(asking, path).catch(() => []);
  const namesakes = await withSameName(asking, basename(path)).catch(() => []);
  return [...new Set([...mended, ...namesakes])].filter((it) => it !== path).slice(0, MAX_PATHS);
}

/** Follows the path, taking the likeliest entry wherever a name is not there. */
async function withSlipsMended(scope: Scope, path: string): Promise<string[]> {
  let mended = ".";
  for (const name of path.split("/")) {
    const names: string[] = [];
    const options = { enters: () => false, wanted: () => names.length < MAX_ENTRIES };
    for await (const { relative, isAllowed } of walk(scope, folderAt(scope, mended), options)) {
      if (isAllowed) names.push(relative);
    }
    const sameStem = names.filter((other) => stemOf(other) === stemOf(name));
    const choice = names.includes(name)
      ? name
      : (nearest(name, sameStem) ?? sameStem[0] ?? nearest(name, names));
    if (choice === undefined) return [];
    mended = join(mended, choice);
  }
  return [mended];
}

async function withSameName(scope: Scope, name: string): Promise<string[]> {
  const paths: string[] = [];
  let seen = 0;
  for await (const { relative, isAllowed } of walk(scope, folderAt(scope, "."), {
    enters: () => seen < MAX_ENTRIES,
    wanted(entry): boolean {
      seen++;
      return basename(entry.relative).toLowerCase() === name.toLowerCase();
    },
  })) {
    if (isAllowed && paths.push(relative) === MAX_PATHS) break;
  }
  return paths;
}

/** Throws for a link, which is thus never followed. */
function folderAt({ workspaceDir }: Scope, shown: string): Folder {
  const real = join(workspaceDir, shown);
  return enterFolder(workspaceDir, { shown, named: real, real, isFolder: true });
}

function stemOf(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/, "").toLowerCase();
}
