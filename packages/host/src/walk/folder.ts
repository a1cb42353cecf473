import type { Verdict } from "@yantra/core";
import { type IgnoreRules, pathInView, pin, rulesAt, rulesBelow } from "@yantra/workspace/internal";
import type { Target } from "../files/at-path.js";
import { fileError, kindOf } from "../files/file-errors.js";
import type { Scope } from "../scope.js";

/** A folder in a walk. */
export interface Folder {
  readonly workspaceDir: string;
  readonly target: Target;
  /** From where the walk began: empty there, and with a trailing slash below. */
  readonly prefix: string;
  readonly rules: IgnoreRules;
}

/** Where a walk begins. Throws unless it is a folder. */
export function enterFolder(workspaceDir: string, target: Target): Folder {
  const { stats, release } = pin(target.real);
  release();
  if (!stats.isDirectory()) {
    throw fileError("list", target.shown, `it is ${kindOf(stats)}, not a folder`);
  }
  return { workspaceDir, target, prefix: "", rules: rulesAt(workspaceDir, target.real) };
}

export function subfolder(parent: Folder, name: string): Folder {
  const target = targetIn(parent, name, true);
  const rules = rulesBelow(parent.rules, name, target.real);
  return { workspaceDir: parent.workspaceDir, target, prefix: `${parent.prefix}${name}/`, rules };
}

/** A walk that began above a draft goes on in the draft, and not in the real folder. */
export function targetIn(
  { workspaceDir, target }: Folder,
  name: string,
  isFolder: boolean,
): Target {
  const below = (folder: string): string => (folder === "/" ? `/${name}` : `${folder}/${name}`);
  const shown = target.shown === "." ? name : below(target.shown);
  const reach = (folder: string): string => pathInView(workspaceDir, below(folder));
  return { named: reach(target.named), real: reach(target.real), shown, isFolder };
}

/** The policy's word on reading something that a walk has come upon. */
export async function verdictOn(scope: Scope, target: Target): Promise<Verdict> {
  const effect = { kind: "read", path: target.named } as const;
  const { verdict } = await scope.decide({ effect, resolved: target });
  scope.assertOpen();
  return verdict;
}
