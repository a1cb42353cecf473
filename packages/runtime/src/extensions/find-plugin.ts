import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { resolve } from "import-meta-resolve";

export interface PluginLocation {
  readonly entry: string;
  /** What tools must not change: an installed package, or else the entry alone. */
  readonly code: string;
}

/** Where a file, a package's folder, or a package installed in or above `folder` starts. Throws if nowhere. */
export function findPlugin(specifier: string, folder: string): PluginLocation {
  if (isAbsolute(specifier)) {
    if (!existsSync(specifier)) throw new Error("there is no such file.");
    const entry = statSync(specifier).isDirectory() ? entryOf(specifier) : realpathSync(specifier);
    return { entry, code: entry };
  }
  const entry = resolvePackage(specifier, folder);
  const installed = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(entry)?.[0];
  return { entry, code: installed ?? entry };
}

function entryOf(folder: string): string {
  const manifest = join(folder, "package.json");
  const {
    name,
    exports,
    main = "index.js",
  } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : {};
  const entry = name && exports ? resolvePackage(name, folder) : join(folder, main);
  if (!existsSync(entry)) throw new Error(`${entry} is missing. Has it been built?`);
  return realpathSync(entry);
}

function resolvePackage(name: string, folder: string): string {
  let url: string;
  try {
    url = resolve(name, pathToFileURL(join(folder, "yantra.toml")).href);
  } catch (error) {
    if (Object(error).code !== "ERR_MODULE_NOT_FOUND") throw error;
    const hint = existsSync(join(folder, name))
      ? `For the file of that name, write "./${name}".`
      : "Install it there.";
    throw new Error(`there is no such package in ${folder} or above it. ${hint}`);
  }
  if (!url.startsWith("file:")) throw new Error("it is neither a package nor a file.");
  const entry = fileURLToPath(url);
  if (!existsSync(entry))
    throw new Error(`its entry is missing from ${dirname(entry)}. Has it been built?`);
  return entry;
}
