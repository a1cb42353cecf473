import { resolve } from "node:path";
import { expandHome } from "@yantra/workspace";
import { ConfigError } from "./config-error.js";
import { userLocations } from "./locations.js";

/** The state folder that a program has named, or else the user's. */
export function chooseStateDir(named: string | undefined): string {
  if (named === "") throw new ConfigError("stateDir is empty. Name a folder, or leave it out.");
  return resolve(expandHome(named ?? userLocations().stateDir));
}
