import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type Config,
  ConfigError,
  configFrom,
  loadConfig,
  setUserPlugin,
  userLocations,
} from "@yantra/config";
import type { MemoryStore } from "@yantra/core";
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
    const config = await userConfig();
    const staging = mkdtempSync(join(addedPluginsDir(), STAGING));
    // A plugin may end the process as it loads.
    const clear = (): void => removeTree(staging);
    process.once("exit", clear);
    try {
      const project = join(staging, "new");
      mkdirSync(project);
      const name = await installPackage(forNpm, project, options);
      const plugin = await checked(name, project, config, options);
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

/** No project's file counts, since the plugin is for all of them. */
async function userConfig(): Promise<Config> {
  const { configFile: file } = userLocations();
  const workspace = dirname(file);
  return existsSync(file) ? loadConfig({ workspace, file }) : configFrom({}, workspace);
}

async function checked(
  name: string,
  project: string,
  { settings, folders }: Config,
  { runScripts }: InstallOptions,
): Promise<NamedPlugin> {
  const present: NamedPlugin[] = [];
  for (const specifier of new Set(settings.plugins))
    present.push(await tryPlugin(specifier, folders.plugins ?? ".", settings));
  const others = present.filter(({ specifier }) => specifier !== name);
  const worksNow = present.some((it) => it.specifier === name && it.problem === undefined);

  const scripts = runScripts ? "" : " If it must be built as it is installed, add --run-scripts.";
  let plugin: NamedPlugin;
  let advice = scripts;
  try {
    plugin = await importPlugin(name, entryOf(packageIn(project, name), "", name), settings);
    if (plugin.needsSetup)
      advice = ` The installed version works, and was kept. Set what the new one needs in [plugin_options.${plugin.name}] or the environment, and add it again.`;
    if (plugin.problem !== undefined && (worksNow || !plugin.needsSetup))
      throw new Error(plugin.problem);
    advice = "";
    assertNameIsFree(plugin, others);
  } catch (error) {
    throw pluginRefusal(
      name,
      (error as Error).message.replace(`${packageIn(project, name)}/`, "") + advice,
    );
  }

  const registry = createRegistry({ workspace: project });
  // Only the tools' names matter, so the store is never used.
  registerBuiltins(registry, { memory: {} as MemoryStore });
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
