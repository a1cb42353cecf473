import { setMaxListeners } from "node:events";
import type { Settings } from "@yantra/config";
import type { Registry, Tool } from "@yantra/core";
import { createDocumentReader } from "@yantra/documents";
import type { MountedServer } from "@yantra/mcp/client";
import { SCRIPT_TOOLS } from "../script-tools.js";
import { holdCalls } from "./hold-calls.js";
import { atMost, createMounting, type Mounting } from "./mounting.js";
import { endpointOf } from "./server-endpoint.js";
import { quoteInstructions } from "./server-instructions.js";
import { mayBeFrom, type ServerPlan } from "./server-plan.js";

export interface MountContext {
  readonly stateDir: string;
  isOffered(tool: Tool): boolean;
  /** With this, the servers are mounted in the background, and it hears their warnings. */
  readonly warnLater: ((message: string) => void) | undefined;
}

export interface Mounts {
  readonly warnings: readonly string[];
  readonly mounting?: Mounting;
  /** `prefix` is what the model sees before each tool's name. */
  instructions(prefix: string): Promise<string | undefined>;
  /** The view, with calls that wait for a server that is still starting. */
  holdCalls(view: Registry): Registry;
  close(): Promise<unknown>;
}

/** Long enough for a quick server's instructions to be in our own handshake. */
const HANDSHAKE_PATIENCE_MS = 1000;

/** Registers the servers' tools. What cannot be mounted costs a warning, and nothing else. */
export async function mountServers(
  registry: Registry,
  plans: readonly ServerPlan[],
  settings: Settings,
  { stateDir, isOffered, warnLater }: MountContext,
): Promise<Mounts> {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const warnings: string[] = [];
  const warn = warnLater ?? ((message: string): void => void warnings.push(message));
  const said = new Map<string, string | undefined>();
  /** Set once the instructions have been given. */
  let givenPrefix: string | undefined;

  async function start(plan: ServerPlan): Promise<MountedServer | Error> {
    const { trust_hints: trustHints, timeout_secs, tools } = plan.settings;
    try {
      const { mountMcpServer } = await import("@yantra/mcp/client");
      return await mountMcpServer(plan.name, endpointOf(plan, settings, stateDir), {
        trustHints,
        tools,
        timeoutMs: timeout_secs && timeout_secs * 1000,
        documents: createDocumentReader(),
        signal: closing.signal,
      });
    } catch (error) {
      return new Error(`The MCP server "${plan.name}" gives no tools: ${Object(error).message}`);
    }
  }

  const canDefer =
    settings.tools.script.enabled &&
    registry.tools().filter((it) => SCRIPT_TOOLS.includes(it.name) && isOffered(it)).length ===
      SCRIPT_TOOLS.length;
  const toDefer = plans.flatMap(({ name, settings }) => (settings.defer ? name : []));
  if (!settings.tools.script.enabled)
    for (const name of toDefer)
      warnings.push(
        `mcp.servers.${name}.defer needs tools.script.enabled = true. Without that, the server's tools are declared as usual.`,
      );

  /** True if that adds to the tools that a model is told of. */
  function add(name: string, server: MountedServer | Error): boolean {
    if (closing.signal.aborted) return false;
    if (server instanceof Error) {
      warn(server.message);
      return false;
    }
    for (const warning of server.warnings) warn(warning);
    const first = server.tools.find(isOffered);
    if (first && givenPrefix === undefined) said.set(name, server.instructions);
    const lateQuote =
      givenPrefix !== undefined &&
      quoteInstructions(name, server.instructions, plans.length, givenPrefix);
    const deferred = canDefer && toDefer.includes(name);
    for (const tool of server.tools) {
      // MCP has no way to send instructions after the handshake, so late ones go with a tool.
      const more = lateQuote && tool === first ? `\n\n${lateQuote}` : "";
      try {
        registry.register({ ...tool, description: tool.description + more, deferred });
      } catch (error) {
        warn(`The MCP server "${name}" has a tool that was left out. ${(error as Error).message}`);
      }
    }
    return first !== undefined && !deferred;
  }

  const starts = plans.map((plan) => ({ name: plan.name, server: start(plan) }));
  const quoted = (prefix: string): string | undefined =>
    plans
      .flatMap(({ name }) => quoteInstructions(name, said.get(name), plans.length, prefix) ?? [])
      .join("\n\n") || undefined;
  function close(): Promise<unknown> {
    closing.abort();
    return Promise.all(
      starts.map(({ server }) =>
        server.then((it) => (it instanceof Error ? undefined : it.close())),
      ),
    );
  }

  if (!warnLater) {
    // In the order of the settings, which keeps a provider's cached prompt good.
    for (const { name, server } of starts) add(name, await server);
    return {
      warnings,
      instructions: async (prefix) => quoted(prefix),
      holdCalls: (view) => view,
      close,
    };
  }
  const pending = new Map<string, Promise<boolean>>();
  for (const { name, server } of starts)
    pending.set(
      name,
      server.then((it) => pending.delete(name) && add(name, it)),
    );
  const mounting = createMounting([...pending.values()]);
  const handshake = atMost(HANDSHAKE_PATIENCE_MS, mounting.done);
  return {
    warnings,
    mounting,
    async instructions(prefix): Promise<string | undefined> {
      await handshake;
      givenPrefix = prefix;
      return quoted(prefix);
    },
    holdCalls: (view) =>
      holdCalls(view, (tool) =>
        [...pending].flatMap(([name, arrival]) =>
          mayBeFrom(name, String(tool)) || SCRIPT_TOOLS.includes(tool) ? arrival : [],
        ),
      ),
    close,
  };
}
