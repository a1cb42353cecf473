import { userLocations } from "@yantra/config";
import { loadConfig } from "@yantra/runtime";
import { addPlugin, listPlugins, type PluginSummary, removePlugin } from "@yantra/runtime/plugins";
import { EXIT, exit } from "../../exit.js";
import { configSources } from "../../global-options.js";
import type { PluginOptions } from "../../plugin-program.js";
import { shieldFromPlugins } from "../../plugin-shield.js";
import { onStopSignal } from "../../stop-signals.js";
import { displayable, print, printJson, printWarning, showStatus } from "../../terminal.js";
import { loadWorkspace } from "../../workspace.js";

/** A plugin that hangs as it loads must not make Ctrl-C wait. */
const STOP_PATIENCE_MS = 2000;

const LEFT_OUT = "The setting `plugins` here leaves it out. Add the package's name to that list.";

export async function add(options: PluginOptions, spec: string): Promise<number> {
  shieldFromPlugins();
  const stop = new AbortController();
  onStopSignal((code) => {
    stop.abort(new Error("Interrupted."));
    setTimeout(exit, STOP_PATIENCE_MS, code);
  });
  showStatus(`Installing ${spec}`);
  const { runScripts } = options;
  const plugin = await addPlugin(spec, { runScripts, signal: stop.signal }).finally(() =>
    showStatus(""),
  );
  if (options.json) printJson(plugin);
  else {
    const where = `It is enabled in ${userLocations().configFile}. Restart any Yantra that is running.`;
    print(displayable(`Added ${describe(plugin)}\n${where}`));
  }
  // The folder's own settings may be broken or untrusted, which is no fault of this command's.
  const here = await loadConfig({
    ...configSources(options),
    workspace: options.workspace ?? ".",
  }).catch(() => undefined);
  if (here && !here.settings.plugins.includes(plugin.specifier)) printWarning(LEFT_OUT);
  return EXIT.done;
}

export async function list(options: PluginOptions): Promise<number> {
  // This runs no tool, so any folder will do.
  const { config } = await loadWorkspace({ workspace: ".", ...options });
  shieldFromPlugins();
  const plugins = await listPlugins(config);
  if (options.json) printJson(plugins);
  else if (plugins.length === 0) print("There are no plugins. `yantra plugin add` installs one.");
  else print(displayable(plugins.map(describe).join("\n")));
  return EXIT.done;
}

export async function remove(options: PluginOptions, name: string): Promise<number> {
  await removePlugin(name);
  if (options.json) printJson({ specifier: name });
  else print(displayable(`Removed ${name}.`));
  return EXIT.done;
}

function describe(plugin: PluginSummary): string {
  const { specifier, version, name, isEnabled, tools, hosts, secrets, problem } = plugin;
  const title = [specifier, version].filter(Boolean).join(" ");
  if (!isEnabled) return `${title}\n  ${LEFT_OUT}`;
  if (problem !== undefined) {
    const advice = `Its options go under [plugin_options.${/^[\w-]+$/.test(name) ? name : JSON.stringify(name)}] in the settings, and its keys in the environment.`;
    return `${title}\n  It gives no tools yet: ${problem}\n  ${advice}`;
  }
  const rows = {
    name: [name],
    tools,
    hosts,
    secrets: secrets.map((it) => (process.env[it] ? it : `${it} (not set)`)),
  };
  const lines = Object.entries(rows).map(
    ([label, items]) => `  ${`${label}:`.padEnd(9)}${items.join(", ") || "none"}`,
  );
  return [title, ...lines].join("\n");
}
