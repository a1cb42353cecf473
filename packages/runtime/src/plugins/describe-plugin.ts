import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Config, Settings } from "@yantra/config";
import { addedPlugins, packageIn, projectOf } from "../extensions/added-plugins.js";
import { findPlugin, type PluginLocation } from "../extensions/find-plugin.js";
import { importPlugin, type NamedPlugin } from "../extensions/load-plugins.js";

export interface PluginSummary {
  /** As the setting `plugins` names it: a package or a path. */
  readonly specifier: string;
  /** Its own, as in `[plugin_options.NAME]`. */
  readonly name: string;
  /** Known for one that `addPlugin` installed. */
  readonly version?: string;
  /** False for one that is installed, and that the settings in force leave out. It is then not loaded. */
  readonly isEnabled: boolean;
  readonly tools: readonly string[];
  readonly hosts: readonly string[];
  readonly secrets: readonly string[];
  /** Why it could not be loaded. */
  readonly problem?: string;
}

/** The plugins that the settings name, each loaded to see what it has, and then the other installed ones. */
export async function listPlugins({ settings, folders }: Config): Promise<PluginSummary[]> {
  const summaries: PluginSummary[] = [];
  for (const specifier of new Set(settings.plugins))
    summaries.push(summaryOf(await tryPlugin(specifier, folders.plugins ?? ".", settings)));
  const others = addedPlugins().filter((it) => !settings.plugins.includes(it));
  return [
    ...summaries,
    ...others.map((it) => ({ ...summaryOf({ ...unloaded(it), isAdded: true }), isEnabled: false })),
  ];
}

/** Never rejects. */
export async function tryPlugin(
  specifier: string,
  folder: string,
  settings: Settings,
): Promise<NamedPlugin & Pick<PluginLocation, "isAdded">> {
  try {
    const { entry, isAdded } = findPlugin(specifier, folder);
    return { ...(await importPlugin(specifier, entry, settings)), isAdded };
  } catch (error) {
    return { ...unloaded(specifier), problem: (error as Error).message };
  }
}

function unloaded(specifier: string): NamedPlugin {
  return { specifier, name: specifier, tools: [], hosts: [], secrets: [] };
}

export function summaryOf(plugin: NamedPlugin & Pick<PluginLocation, "isAdded">): PluginSummary {
  const { specifier, name, hosts, secrets, problem, isAdded } = plugin;
  const manifest = join(packageIn(projectOf(specifier), specifier), "package.json");
  const { version } =
    isAdded && existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : Object();
  const tools = plugin.tools.map((tool) => String(tool?.name));
  return { specifier, name, version, isEnabled: true, tools, hosts, secrets, problem };
}
