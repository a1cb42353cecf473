import { relative, resolve } from "node:path";
import type { DraftSelection } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import { realOf } from "@yantra/workspace";
import { DraftError } from "@yantra/workspace/internal";

/** Whether `path` is `folder` or lies below it. Both are relative to the workspace, which is "". */
export const covers = (folder: string, path: string): boolean =>
  folder === "" || path === folder || path.startsWith(`${folder}/`);

export const childOf = (folder: string, name: string): string =>
  folder === "" ? name : `${folder}/${name}`;

export const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

export interface Selection {
  /** Relative to the workspace. Empty where all is meant. */
  readonly named: readonly string[];
  readonly withRegenerable: boolean;
  readonly keep: DraftSelection["keep"];
  includes(path: string): boolean;
  /** Whether the folder itself is named, or something below it. */
  leadsInto(folder: string): boolean;
}

export function selectionOf(
  workspaceDir: string,
  { paths: given, regenerable = false, keep }: DraftSelection,
): Selection {
  // A program whose user has chosen nothing must not apply everything.
  if (given?.length === 0)
    throw new DraftError(
      "invalid_input",
      "`paths` is empty. To mean the whole draft, leave it out.",
    );
  const paths = given ?? [];
  if (!Array.isArray(paths) || paths.some((it) => typeof it !== "string" || /^$|\0/.test(it)))
    throw new DraftError("invalid_input", "`paths` must be a list of files and folders.");
  if (keep !== undefined && keep !== "workspace" && keep !== "draft")
    throw new DraftError("invalid_input", '`keep` must be "workspace" or "draft".');
  const named = paths.map((path) => inWorkspace(workspaceDir, path));
  return {
    named,
    withRegenerable: regenerable,
    keep,
    includes: (path) => named.length === 0 || named.some((it) => covers(it, path)),
    leadsInto: (folder) => named.some((it) => covers(folder, it)),
  };
}

function inWorkspace(workspaceDir: string, path: string): string {
  const absolute = resolve(workspaceDir, path);
  const below = pathBelow(workspaceDir, absolute);
  if (below !== undefined) return below;
  // The user may reach the workspace through a symlink.
  for (let above = absolute; above !== "/"; above = resolve(above, ".."))
    if (realOf(above) === workspaceDir) return relative(above, absolute);
  throw new DraftError(
    "invalid_input",
    `${JSON.stringify(path)} is outside the workspace. Name paths inside ${workspaceDir}.`,
    [path],
  );
}
