import { type Dirent, readdirSync } from "node:fs";
import type { Verdict } from "@yantra/core";
import type { Place } from "../files/at-path.js";
import { fileError, kindOf } from "../files/file-errors.js";
import { pin } from "../files/pin.js";
import type { Scope } from "../scope.js";
import { type IgnoreRules, rulesAt, rulesBelow } from "./ignore-rules.js";

/** A folder in a walk. */
export interface Folder {
  readonly place: Place;
  /** From where the walk began: empty there, and with a trailing slash below. */
  readonly prefix: string;
  readonly rules: IgnoreRules;
}

/** Where a walk begins. Throws unless it is a folder. */
export function enterFolder(workspaceDir: string, place: Place): Folder {
  const { stats, release } = pin(place.real);
  release();
  if (!stats.isDirectory()) {
    throw fileError("list", place.shown, `it is ${kindOf(stats)}, not a folder`);
  }
  return { place, prefix: "", rules: rulesAt(workspaceDir, place.real) };
}

export function subfolder(parent: Folder, name: string): Folder {
  const place = placeIn(parent, name, true);
  const rules = rulesBelow(parent.rules, name, place.real);
  return { place, prefix: `${parent.prefix}${name}/`, rules };
}

export function placeIn({ place }: Folder, name: string, isFolder: boolean): Place {
  const below = (folder: string): string => (folder === "/" ? `/${name}` : `${folder}/${name}`);
  const shown = place.shown === "." ? name : below(place.shown);
  return { named: below(place.named), real: below(place.real), shown, isFolder };
}

export function entriesOf({ place }: Folder): Dirent[] {
  const { handle, release } = pin(place.real);
  try {
    return readdirSync(handle, { withFileTypes: true });
  } finally {
    release();
  }
}

/** The policy's word on reading something that a walk has come upon. */
export async function verdictOn(scope: Scope, place: Place): Promise<Verdict> {
  const effect = { kind: "read", path: place.named } as const;
  const { verdict } = await scope.decide({ effect, resolved: place });
  scope.assertOpen();
  return verdict;
}
