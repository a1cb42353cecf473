import { type Decision, type Registry, type Tool, ToolError, type ToolResult } from "@yantra/core";
import { callJson } from "./call-json.js";
import { type ConnectionOptions, connect } from "./connection.js";
import { bodyOf, OPERATOR_ONLY, type Remote, runCalls } from "./remote-calls.js";
import { createRemoteFiles, type RemoteFiles } from "./remote-files.js";
import { createRemoteSessions, sessionHeader } from "./remote-sessions.js";
import { ServerError } from "./server-error.js";

export interface RemoteRegistryOptions extends ConnectionOptions {
  /** Told, once each, of an option that has no effect here and of a listener that throws. Default: `console.warn`. */
  readonly onWarning?: (message: string) => void;
}

/** A server's tools. `register` and `setMaxOutputBytes` throw, and questions go to the server's operator. */
export interface RemoteRegistry extends Registry {
  readonly files: RemoteFiles;
}

/** `token` is a tool token. Fetches the list of tools, once, and rejects with a ServerError if it cannot. */
export async function createRemoteRegistry({
  onWarning = (message) => console.warn(`Yantra: ${message}`),
  ...options
}: RemoteRegistryOptions): Promise<RemoteRegistry> {
  const send = connect(options);
  const tools = await toolsIn(await send("GET", "v1/registry/tools"));
  const said = new Set<string>();
  function warn(message: string): void {
    if (!said.has(message)) onWarning(message);
    said.add(message);
  }
  const sessions = createRemoteSessions(send, warn);
  const reads = new Set(tools.flatMap((it) => (it.safetyTier === "read_only" ? it.name : [])));
  const remote: Remote = { send, sessions, warn, subsets: [], isReadOnly: (it) => reads.has(it) };
  return { ...viewOf(remote, tools), files: createRemoteFiles(send, sessions) };
}

function viewOf(remote: Remote, all: readonly Tool[]): Registry {
  const { send, sessions, subsets } = remote;
  const offered = all.filter(({ name }) => subsets.every(({ tools }) => tools.includes(name)));
  return {
    tools: () => [...offered],
    schemas: (filter) =>
      offered.flatMap(({ name, description, parameters }) =>
        !filter || filter.includes(name) ? { name, description, parameters } : [],
      ),

    subset(choice, reason): Registry {
      const tools =
        typeof choice === "function"
          ? all.flatMap((tool) => (choice(tool) ? tool.name : []))
          : [...choice];
      const unknown = tools.find((name) => !all.some((tool) => tool.name === name));
      if (unknown === undefined)
        return viewOf({ ...remote, subsets: [...subsets, { tools, reason }] }, all);
      const known = offered.map(({ name }) => name).join(", ") || "none";
      throw new ToolError(
        "unknown_tool",
        `The server has no tool named ${JSON.stringify(unknown)}. Available tools: ${known}.`,
      );
    },

    async check(name, input, { sessionId = "default", withPending } = {}): Promise<Decision> {
      if (withPending) throw new Error(`Approvals cannot be stored. ${OPERATOR_ONLY}`);
      let body: string;
      try {
        body = bodyOf([callJson({ name, input })], subsets);
      } catch (error) {
        return { verdict: "deny", rule: "invalid_input", reason: Object(error).message };
      }
      const headers = { ...sessionHeader(sessionId), "content-type": "application/json" };
      const response = await send("POST", "v1/registry/check", { body, headers });
      return ((await response.json()) as [Decision])[0];
    },

    execute: async (name, input, options = {}) =>
      (await runCalls(remote, [{ id: options.id, name, input }], options))[0] as ToolResult,
    executeAll: (calls, options = {}) => runCalls(remote, calls, options),
    closeSession: sessions.end,
    close: sessions.close,

    register(): never {
      throw new Error(
        "A tool cannot be registered on a remote registry. Add it to the server, as a plugin or in the `tools` of startServer.",
      );
    },
    setMaxOutputBytes(): never {
      throw new Error(
        "The output limit of a remote registry cannot be changed. Set tools.max_output_bytes on the server.",
      );
    },
  };
}

async function toolsIn(response: Response): Promise<Tool[]> {
  const listed: unknown = await response.json().catch(() => undefined);
  if (!Array.isArray(listed))
    throw new ServerError(`${response.url} did not give a list of tools. Is it a Yantra server?`, {
      status: response.status,
      code: "bad_answer",
    });
  return listed.map((tool) => ({
    ...tool,
    apiVersion: 1,
    // The server keeps the time.
    timeoutMs: Number.POSITIVE_INFINITY,
    execute(): never {
      throw new Error(`${tool.name} runs on a server. Call it through its remote registry.`);
    },
  }));
}
