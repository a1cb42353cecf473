import { resolve } from "node:path";
import { ConfigError, userLocations } from "@yantra/config";
import { expandHome } from "@yantra/workspace";

/** The state folder that a program has named, or else the user's. */
export function chooseStateDir(named: string | undefined): string {
  if (named === "") throw new ConfigError("stateDir is empty. Name a folder, or leave it out.");
  return resolve(expandHome(named ?? userLocations().stateDir));
}
