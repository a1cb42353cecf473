// Where `plugin add` keeps packages. The state folder is out of the reach of tools and sandboxed commands.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { userLocations } from "@yantra/config";

export const addedPluginsDir = (): string => join(userLocations().stateDir, "plugins");

/** Each package has an npm project of its own, so that adding one changes no other. */
export const projectOf = (name: string): string => join(addedPluginsDir(), name.replace("/", "+"));

export const packageIn = (project: string, name: string): string =>
  join(project, "node_modules", name);

/** The packages' names. */
export function addedPlugins(): string[] {
  const folders = existsSync(addedPluginsDir()) ? readdirSync(addedPluginsDir()) : [];
  return folders
    .filter((folder) => !folder.startsWith("."))
    .map((folder) => folder.replace("+", "/"))
    .sort();
}
