import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ConfigError, userLocations } from "@yantra/config";
import { resolve } from "import-meta-resolve";
import { packageIn, projectOf } from "./added-plugins.js";

export interface PluginLocation {
  readonly entry: string;
  /** What tools must not change, since it decides which code is run. */
  readonly code: readonly string[];
  /** `plugin add` installed it. */
  readonly isAdded?: boolean;
}

/** Where a file, a package's folder, or a package that was added or is installed in or above `folder` starts. Throws if nowhere. */
export function findPlugin(specifier: string, folder: string): PluginLocation {
  if (isAbsolute(specifier)) {
    if (!existsSync(specifier)) throw new Error("there is no such file.");
    if (!statSync(specifier).isDirectory()) return { entry: specifier, code: [specifier] };
    const entry = entryOf(specifier, "");
    return { entry, code: [entry, join(specifier, "package.json")] };
  }
  // Not by Node's own search, in which the package.json beside the settings could claim the name.
  const [, name = "", subpath = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/s.exec(specifier) ?? [];
  const places = foldersUpFrom(folder).map((it) => join(it, "node_modules", name));
  const added = packageIn(projectOf(name), name);
  // The user's own list means the package that they added. A project's means the project's own, if it has one.
  if (existsSync(added)) places.splice(isUsersFolder(folder) ? 0 : places.length, 0, added);
  const found = places.findIndex(existsSync);
  if (found < 0) {
    const hint = existsSync(join(folder, specifier))
      ? `For the file of that name, write "./${specifier}".`
      : "Install it there, or with `yantra plugin add`.";
    throw new Error(`there is no such package in ${folder} or above it. ${hint}`);
  }
  // A package in one of the nearer places would be found first.
  return {
    entry: entryOf(places[found] as string, subpath, name),
    code: places.slice(0, found + 1),
    isAdded: places[found] === added,
  };
}

/** The same, but throws a ConfigError that names the plugin. */
export function requirePlugin(specifier: string, folder: string): PluginLocation {
  try {
    return findPlugin(specifier, folder);
  } catch (error) {
    throw pluginRefusal(specifier, (error as Error).message);
  }
}

/** Whether it is the folder of the user's own config. */
export const isUsersFolder = (folder: string | undefined): boolean =>
  folder === dirname(userLocations().configFile);

const foldersUpFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];

export function entryOf(folder: string, subpath: string, installedAs?: string): string {
  const manifest = join(folder, "package.json");
  const {
    name = installedAs,
    exports,
    main = "index.js",
  } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : {};
  const named =
    name && exports
      ? fileURLToPath(resolve(name + subpath, pathToFileURL(manifest).href))
      : join(folder, subpath || main);
  const entry = [named, `${named}.js`, join(named, "index.js")].find(
    (it) => existsSync(it) && statSync(it).isFile(),
  );
  if (!entry) throw new Error(`${named} is missing. Has it been built?`);
  return realpathSync(entry);
}

export const pluginRefusal = (specifier: string, reason: string): ConfigError =>
  new ConfigError(`Cannot use the plugin ${JSON.stringify(specifier)}: ${reason}`);
