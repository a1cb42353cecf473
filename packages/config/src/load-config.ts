import { resolve } from "node:path";
import { WORKSPACE_CONFIG } from "@yantra/core/internal";
import { expandHome } from "@yantra/workspace";
import { ConfigError } from "./config-error.js";
import { readEnvironmentLayer } from "./environment-layer.js";
import { readFileLayer } from "./file-layer.js";
import { type Assignment, readLayer } from "./layer.js";
import { userLocations } from "./locations.js";
import { merge } from "./merge.js";
import type { Settings, SettingsInput } from "./settings.js";
import { requireTrust, type TrustPrompt } from "./trust.js";

export interface Config {
  readonly settings: Settings;
  /** The files that were read. */
  readonly files: readonly string[];
  /** For each key that was given, such as `mcp.servers.docs.command`, the folder of the file that gave it. */
  readonly folders: Readonly<Record<string, string>>;
}

export interface LoadConfigOptions {
  readonly workspace: string;
  /** Read in place of the workspace's `yantra.toml`, and trusted. */
  readonly file?: string;
  /** The last layer, as flags are. */
  readonly overrides?: SettingsInput;
  /** Asks the user about settings that need trust. Without it they are an error. */
  readonly confirmTrust?: TrustPrompt;
}

/**
 * Layers the defaults, the user's config, the workspace's, the environment and `overrides`.
 * Rejects with a ConfigError.
 */
export async function loadConfig(options: LoadConfigOptions): Promise<Config> {
  const userFile = userLocations().configFile;
  const ownFile =
    options.file === undefined
      ? resolve(options.workspace, WORKSPACE_CONFIG)
      : resolve(expandHome(options.file));
  const user = await readFileLayer(userFile);
  const own = await readFileLayer(ownFile);
  const environment = readEnvironmentLayer();
  const overrides = readLayer(options.overrides ?? {}, {
    source: "options",
    folder: process.cwd(),
  });

  if (options.file === undefined) {
    await requireTrust(options.workspace, own ?? [], user ?? [], options.confirmTrust);
  } else if (!own) {
    throw new ConfigError(`${ownFile}: there is no such config file.`);
  }
  return toConfig(
    [...(user ?? []), ...(own ?? []), ...environment, ...overrides],
    [...(user ? [userFile] : []), ...(own ? [ownFile] : [])],
  );
}

/** The defaults and these settings, validated, with no file or variable read. A Config is returned as it is. */
export function configFrom(given: SettingsInput | Config, workspace: string): Config {
  if ("settings" in given) return given;
  return toConfig(readLayer(given, { source: "config", folder: workspace }), []);
}

function toConfig(assignments: readonly Assignment[], files: readonly string[]): Config {
  const folders = Object.fromEntries(
    assignments.map(({ path, folder }) => [path.join("."), resolve(folder)]),
  );
  return { settings: merge(assignments), files, folders };
}
