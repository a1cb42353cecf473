import { pathToFileURL } from "node:url";
import type { Config, Settings } from "@yantra/config";
import type { Plugin, Registry } from "@yantra/core";
import { type LoadedPlugin, loadPlugin } from "@yantra/registry";
import { isUsersFolder, pluginRefusal, requirePlugin } from "./find-plugin.js";

export interface NamedPlugin extends LoadedPlugin {
  /** As the settings name it. */
  readonly specifier: string;
  /** Why it has no tools, if it could not be loaded. */
  readonly problem?: string;
  /** The problem is the plugin's own refusal, which other options or variables may cure. */
  readonly needsSetup?: boolean;
}

const LOAD_TIMEOUT_MS = 30_000;

/**
 * Imports the plugins that the settings name, in order. Rejects with a ConfigError that names one. But one that
 * `plugin add` installed is on in every project, also where it has no options or key, so it only has a `problem`.
 */
export async function loadPlugins({
  settings,
  folders,
}: Config): Promise<(NamedPlugin & { readonly code: readonly string[] })[]> {
  const loaded = [];
  for (const specifier of new Set(settings.plugins)) {
    const { entry, code, isAdded } = requirePlugin(specifier, folders.plugins ?? ".");
    const plugin = await importPlugin(specifier, entry, settings);
    if (plugin.problem !== undefined && !isAdded) throw pluginRefusal(specifier, plugin.problem);
    assertNameIsFree(plugin, loaded);
    loaded.push({ ...plugin, code });
  }
  return loaded;
}

export function assertNameIsFree(
  { name, specifier }: NamedPlugin,
  others: readonly NamedPlugin[],
): void {
  const namesake = others.find((it) => it.name === name);
  if (namesake)
    throw pluginRefusal(specifier, `${JSON.stringify(namesake.specifier)} is named "${name}" too.`);
}

/** Never rejects. */
export async function importPlugin(
  specifier: string,
  entry: string,
  { plugin_options: tables }: Settings,
): Promise<NamedPlugin> {
  let name = specifier;
  async function load(): Promise<LoadedPlugin> {
    const exported = (await import(pathToFileURL(entry).href)).default;
    // TypeScript's CommonJS output has its default export one level down.
    const plugin: Plugin = exported?.__esModule ? exported.default : exported;
    if (typeof plugin?.name === "string") name = plugin.name;
    // Both tables count. An empty one needs no trust, so it must not hide the user's.
    const [byPackage, byName] = [specifier, name].map(
      (it) => Object.hasOwn(tables, it) && tables[it],
    );
    return loadPlugin(plugin, { options: { ...byPackage, ...byName } });
  }
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, LOAD_TIMEOUT_MS, new Error("it did not load within 30 s."));
  });
  try {
    return { ...(await Promise.race([load(), tooLate])), specifier };
  } catch (error) {
    const problem = Object(error).message ?? String(error);
    const needsSetup = Object(error).name === "PluginSetupError";
    return { name, specifier, hosts: [], secrets: [], tools: [], problem, needsSetup };
  } finally {
    clearTimeout(timer);
  }
}

/** Throws a ConfigError for a malformed tool, or one whose name is taken. */
export function registerPlugins(registry: Registry, plugins: readonly NamedPlugin[]): void {
  for (const plugin of plugins) {
    for (const tool of plugin.tools) {
      try {
        registry.register(tool);
      } catch (error) {
        const owner = plugins.find((it) => it.tools.some((other) => other?.name === tool?.name));
        const by =
          owner && owner !== plugin ? ` It comes from ${JSON.stringify(owner.specifier)}.` : "";
        throw pluginRefusal(plugin.specifier, (error as Error).message + by);
      }
    }
  }
}

/** For each plugin that was left out, and each table of options that no plugin took, whose name may be mistyped. */
export function pluginWarnings(
  { settings, folders }: Config,
  plugins: readonly NamedPlugin[],
): string[] {
  if (plugins.length === 0) return [];
  const leftOut = plugins
    .filter(({ problem }) => problem !== undefined)
    .map(
      ({ specifier, problem }) =>
        `The plugin ${JSON.stringify(specifier)} gives no tools: ${problem} See \`yantra plugin list\`.`,
    );
  const strays = Object.keys(settings.plugin_options)
    // The user's tables are for the user's list, which a project's may have replaced.
    .filter(
      (key) => isUsersFolder(folders.plugins) || !isUsersFolder(folders[`plugin_options.${key}`]),
    )
    .filter((key) => !plugins.some(({ name, specifier }) => key === name || key === specifier))
    .map(
      (key) =>
        `[plugin_options.${key}] is for no plugin. Those loaded are ${plugins.map(({ name }) => name).join(", ")}.`,
    );
  return [...leftOut, ...strays];
}
