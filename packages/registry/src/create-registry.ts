import { existsSync, statSync } from "node:fs";
import { isAbsolute } from "node:path";
import type {
  Approver,
  CallObserver,
  Registry,
  SecurityPolicy,
  ToolCall,
  ToolResult,
} from "@yantra/core";
import { processWarning, type Supervisor } from "@yantra/core/internal";
import { createHost, type Host } from "@yantra/host";
import { createWorkspacePolicy } from "@yantra/policy";
import { type ActiveCalls, createActiveCalls } from "./active-calls.js";
import { runBatch } from "./batch.js";
import { type Call, createCall } from "./call.js";
import { createCatalog } from "./catalog.js";
import { checkCall, checkInTurn, type Pipeline, runCall } from "./pipeline.js";
import { createSecrets } from "./secrets.js";
import { createSessions } from "./sessions.js";
import { createStrayFieldCheck } from "./stray-fields.js";

export interface RegistryOptions {
  /** The folder that the tools work in and are confined to. */
  readonly workspace: string;
  /**
   * Asked besides the default policy, the strictest answer winning. To change the default's rules,
   * include your own `createWorkspacePolicy(…)`.
   */
  readonly policy?: SecurityPolicy | readonly SecurityPolicy[];
  /** Default `createHost()`. */
  readonly host?: Host;
  /** Answers `ask` verdicts. Without one they are denials. */
  readonly approve?: Approver;
  readonly observers?: readonly CallObserver[];
  /** How the runtime shows calls to a console. @internal */
  readonly supervisor?: Supervisor;
  /** Default 128 KB. */
  readonly maxOutputBytes?: number;
  /** Hears of a tool whose output has fields that reach nobody. Default: a process warning. */
  readonly onWarning?: (message: string) => void;
}

const ONE_CALL_ONLY = "A stored answer is for one call: give it to execute. None was run.";

/** An empty registry. Throws if the workspace is not a folder. */
export function createRegistry(options: RegistryOptions): Registry {
  const policies = [options.policy ?? []].flat();
  if (!policies.some((policy) => policy.replacesDefault)) policies.unshift(createWorkspacePolicy());
  const host = options.host ?? createHost();
  const pipeline: Pipeline = {
    workspaceDir: realFolder(options.workspace, host),
    host,
    policies,
    confinements: policies.flatMap((policy) => policy.confinement ?? []),
    approve: options.approve,
    supervisor: options.supervisor,
    observers: options.observers ?? [],
    catalog: createCatalog(),
    sessions: createSessions(),
    secrets: createSecrets(),
    checkFields: createStrayFieldCheck(options.onWarning ?? processWarning),
    limits: { maxOutputBytes: checkedLimit(options.maxOutputBytes ?? 128 * 1024) },
  };
  return viewOf(pipeline, createActiveCalls());
}

function viewOf(pipeline: Pipeline, active: ActiveCalls): Registry {
  const { catalog, sessions, limits } = pipeline;
  const run = (call: ToolCall, options: Call["options"]): Promise<ToolResult> =>
    active.track(options.signal, (stopper) => {
      const turn = sessions.enter(options.sessionId ?? "default", catalog.isReadOnly(call.name));
      return runCall(
        pipeline,
        createCall(call, options, { turn, session: turn.session, stopper }, pipeline),
      );
    });

  return {
    register(tool): void {
      catalog.add(tool);
      pipeline.secrets.add(tool);
    },
    tools: catalog.offered,
    schemas: catalog.schemas,
    subset: (choice, reason) =>
      viewOf({ ...pipeline, catalog: catalog.narrow(choice, reason) }, active),
    check(name, input, options = {}) {
      if (!options.withPending) return checkCall(pipeline, { name, input }, options);
      return active.track(undefined, (stopper) => {
        const turn = sessions.enter(options.sessionId ?? "default", true);
        const standing = { turn, session: turn.session, stopper };
        return checkInTurn(pipeline, createCall({ name, input }, {}, standing, pipeline));
      });
    },
    execute: (name, input, options = {}) => run({ id: options.id, name, input }, options),
    executeAll: (calls, options: Call["options"] = {}) =>
      runBatch(calls, (call) => run(call, options), options.answered && ONE_CALL_ONLY),

    setMaxOutputBytes(bytes: number): void {
      limits.maxOutputBytes = checkedLimit(bytes);
    },

    closeSession: sessions.end,

    async close(): Promise<void> {
      await active.close("Yantra is shutting down");
      await sessions.close();
    },
  };
}

function realFolder(workspace: string, host: Host): string {
  if (!existsSync(workspace) || !statSync(workspace).isDirectory()) {
    throw new TypeError(`The workspace ${JSON.stringify(workspace)} is not a folder.`);
  }
  return host.resolvePath("/", isAbsolute(workspace) ? workspace : `${process.cwd()}/${workspace}`)
    .real;
}

function checkedLimit(bytes: number): number {
  if (Number.isSafeInteger(bytes) && bytes > 0) return bytes;
  throw new RangeError(`The output limit must be a whole number of bytes above 0, not ${bytes}.`);
}
