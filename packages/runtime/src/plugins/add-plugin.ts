import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Config, ConfigError, loadConfig, setUserPlugin } from "@yantra/config";
import { createRegistry } from "@yantra/registry";
import { removeTree, withLock } from "@yantra/workspace";
import {
  addedPlugins,
  addedPluginsDir,
  packageIn,
  projectOf,
} from "../extensions/added-plugins.js";
import { entryOf, pluginRefusal } from "../extensions/find-plugin.js";
import {
  assertNameIsFree,
  importPlugin,
  type NamedPlugin,
  registerPlugins,
} from "../extensions/load-plugins.js";
import { registerBuiltins } from "../register-builtins.js";
import { type PluginSummary, summaryOf, tryPlugin } from "./describe-plugin.js";
import { type InstallOptions, installPackage, npmSpec } from "./install-package.js";

/**
 * Installs an npm name, a tarball, a folder or a git URL in the user's state folder, in place of any earlier
 * version, and names it in the user's own config. The plugin is loaded in this process, to check it. One that
 * refuses its options is added too, with a `problem`. Where it rejects, nothing has changed.
 */
export async function addPlugin(
  spec: string,
  options: InstallOptions = {},
): Promise<PluginSummary> {
  const forNpm = npmSpec(spec);
  return exclusively(async () => {
    // A folder with no yantra.toml, since the plugin is for all projects.
    const config = await loadConfig({ workspace: addedPluginsDir() });
    const staging = mkdtempSync(join(addedPluginsDir(), STAGING));
    // A plugin may end the process as it loads.
    const clear = (): void => removeTree(staging);
    process.once("exit", clear);
    try {
      const project = join(staging, "new");
      mkdirSync(project);
      const name = await installPackage(forNpm, project, options);
      const plugin = await checked(name, project, config);
      options.signal?.throwIfAborted();
      await swapIn(name, project, join(staging, "old"));
      return summaryOf({ ...plugin, isAdded: true });
    } finally {
      process.off("exit", clear);
      clear();
    }
  });
}

/** Takes a package out of the user's config, and deletes what `addPlugin` installed. Its options stay. */
export function removePlugin(name: string): Promise<void> {
  return exclusively(async () => {
    const added = addedPlugins();
    if (!added.includes(name) && !(await setUserPlugin(name, false))) {
      throw new ConfigError(
        `No package named ${JSON.stringify(name)} has been added. Those added are: ${added.join(", ") || "none"}. ` +
          "For a plugin that a project's yantra.toml names, edit that file.",
      );
    }
    if (!added.includes(name)) return;
    await setUserPlugin(name, false);
    removeTree(projectOf(name));
  });
}

const ADVICE =
  "Nothing was changed. If it needs a variable to load, set that. If it must be built as it is installed, add --run-scripts.";

const STAGING = ".adding-";

function exclusively<T>(work: () => Promise<T>): Promise<T> {
  const folder = addedPluginsDir();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return withLock({ folder: statSync(folder), name: "plugins" }, {}, () => {
    // What a process that was killed has left.
    for (const name of readdirSync(folder))
      if (name.startsWith(STAGING)) removeTree(join(folder, name));
    return work();
  });
}

async function checked(
  name: string,
  project: string,
  { settings, folders }: Config,
): Promise<NamedPlugin> {
  const present: NamedPlugin[] = [];
  for (const specifier of new Set(settings.plugins))
    present.push(await tryPlugin(specifier, folders.plugins ?? ".", settings));
  const others = present.filter(({ specifier }) => specifier !== name);
  const worksNow = present.some((it) => it.specifier === name && it.problem === undefined);

  const folder = packageIn(project, name);
  let plugin: NamedPlugin;
  try {
    plugin = await importPlugin(name, entryOf(folder, "", name), settings);
  } catch (error) {
    throw pluginRefusal(name, `${(error as Error).message.replace(`${folder}/`, "")}\n${ADVICE}`);
  }
  if (plugin.problem !== undefined && !plugin.needsSetup)
    throw pluginRefusal(name, `${plugin.problem.replaceAll(`${folder}/`, "")}\n${ADVICE}`);
  if (plugin.problem !== undefined && worksNow) {
    throw pluginRefusal(
      name,
      `${plugin.problem}\nThe installed version works, and was kept. Give the new one the options or variables that it needs, and add it again.`,
    );
  }
  assertNameIsFree(plugin, others);

  const registry = createRegistry({ workspace: project });
  // Only the tools' names matter, so the store is never used.
  const unused = (): Promise<never> => Promise.reject(new Error("There is no store."));
  registerBuiltins(registry, { memory: { save: unused, search: unused } });
  try {
    registerPlugins(registry, [...others, plugin]);
  } finally {
    await registry.close();
  }
  return plugin;
}

async function swapIn(name: string, project: string, aside: string): Promise<void> {
  const place = projectOf(name);
  const isUpgrade = existsSync(place);
  if (isUpgrade) renameSync(place, aside);
  try {
    renameSync(project, place);
    await setUserPlugin(name, true);
  } catch (error) {
    removeTree(place);
    if (isUpgrade) renameSync(aside, place);
    throw error;
  }
}
