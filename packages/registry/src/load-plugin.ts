import type { Plugin, Tool } from "@yantra/core";
import { createWorkspacePolicy } from "@yantra/policy";
import { isOwned, type Owner, ownedCopy } from "./owners.js";
import { messageOf } from "./results.js";
import { maskFor } from "./secrets.js";

export interface LoadPluginOptions<Options> {
  /** As in `[plugin_options.NAME]`. Default: none. */
  readonly options?: Options;
  /** Where the values of its secrets come from. Default `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

export interface LoadedPlugin {
  readonly name: string;
  /** What it has declared for these options, with each URL as `host:port`. */
  readonly hosts: readonly string[];
  /** The names of the variables. */
  readonly secrets: readonly string[];
  /** Register these very objects. A copy of one has neither the hosts nor the secrets. */
  readonly tools: readonly Tool[];
}

/** A plugin's tools, with the hosts and secrets that it declares. Rejects for a malformed plugin, or if it throws. */
export async function loadPlugin<Options>(
  plugin: Plugin<Options>,
  { options = {} as Options, env = process.env }: LoadPluginOptions<NoInfer<Options>> = {},
): Promise<LoadedPlugin> {
  const { apiVersion, name } = Object(plugin);
  if (apiVersion > 1)
    throw new TypeError(
      `it needs apiVersion ${apiVersion}, and this Yantra knows only 1. Upgrade Yantra.`,
    );
  if (apiVersion !== 1 || typeof name !== "string" || !name || typeof plugin.tools !== "function")
    throw new TypeError("its default export must be { apiVersion: 1, name, tools(options) }.");

  const values = new Map<string, string | undefined>();
  /** The plugin's own refusal, which other options or variables may cure. */
  async function setUp<T>(work: () => T): Promise<Awaited<T>> {
    try {
      return await work();
    } catch (error) {
      const unset = [...values].flatMap(([variable, value]) => (value ? [] : variable));
      const hint = unset.length > 0 ? ` (Not set: ${unset.join(", ")}.)` : "";
      const message = maskFor(values.values())(messageOf(error)) + hint;
      throw Object.assign(new Error(message), { name: "PluginSetupError" });
    }
  }
  async function declared(member: "hosts" | "secrets"): Promise<string[]> {
    const given = plugin[member] ?? [];
    const list =
      typeof given === "function" ? await setUp(() => given.call(plugin, options)) : given;
    if (!Array.isArray(list))
      throw new TypeError(`its ${member} must be a list, or a function that returns one.`);
    const checked = (): string[] => list.map(member === "hosts" ? checkedHost : checkedVariable);
    return [...new Set(typeof given === "function" ? await setUp(checked) : checked())];
  }

  const secrets = await declared("secrets");
  for (const variable of secrets) values.set(variable, env[variable]);
  // Before the hosts, since the plugin says best what is wrong with its options.
  const tools = await setUp(() => plugin.tools(options));
  if (!Array.isArray(tools)) throw new TypeError("its tools() must return an array of tools.");
  const hosts = await declared("hosts");

  const owner: Owner = { name, hosts: Object.freeze([...hosts]), secrets: values };
  const declares = hosts.length + secrets.length > 0;
  const owned = tools.map((tool) => (declares || isOwned(tool) ? ownedCopy(tool, owner) : tool));
  return { name, hosts, secrets, tools: owned };
}

function checkedHost(entry: unknown): string {
  const url = typeof entry === "string" && /^https?:\/\//i.test(entry) ? URL.parse(entry) : null;
  const host = url
    ? `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`
    : entry;
  if (typeof host === "string" && !/^\*(:|$)/.test(host) && isHostRule(host)) return host;
  throw new TypeError(
    `its hosts hold ${JSON.stringify(entry)}, which is not a host. ` +
      'An entry is like "https://api.example.com", "api.example.com:8443" or "*.example.com".',
  );
}

function isHostRule(entry: string): boolean {
  try {
    createWorkspacePolicy({ hosts: { allow: [entry] } });
    return true;
  } catch {
    return false;
  }
}

function checkedVariable(entry: unknown): string {
  if (typeof entry === "string" && /^[A-Za-z_]\w*$/.test(entry)) return entry;
  // It is not quoted, since it may be the key itself.
  throw new TypeError("its secrets must be the names of environment variables, not their values.");
}
