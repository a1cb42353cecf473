import { resolve } from "node:path";
import type { Agent } from "@yantra/agent";
import {
  type Config,
  chooseStateDir,
  configFrom,
  type Settings,
  type SettingsInput,
} from "@yantra/config";
import { labelStateFolder } from "@yantra/config/internal";
import type { CorrectableMemoryStore, DraftSummary, Registry, Tool } from "@yantra/core";
import { processWarning } from "@yantra/core/internal";
import type { Journal } from "@yantra/journal";
import { createRegistry, type RegistryOptions } from "@yantra/registry";
import { viewBeforeCalls } from "@yantra/registry/internal";
import { assertSupportedSystem } from "@yantra/workspace";
import type { OpenDraft } from "@yantra/workspace/internal";
import type { OpenAgentOptions } from "./agent/open-agent.js";
import { describeSetup } from "./client-instructions.js";
import { beyondDraft, draftFromConfig, recordingJournal } from "./draft-from-config.js";
import { loadExtensions } from "./extensions/extensions.js";
import type { Mounting } from "./extensions/mounting.js";
import { hostFromConfig, requireSandbox } from "./host-from-config.js";
import { MEMORY_IS_OFF, memoryFromConfig } from "./memory-from-config.js";
import { memoryNotice } from "./memory-notice.js";
import { isOffered, offeredTools } from "./offered-tools.js";
import { policiesFromConfig } from "./policy-from-config.js";
import { registerBuiltins } from "./register-builtins.js";
import { registerScriptTools } from "./script-tools.js";
import { supervisorFromConfig } from "./supervisor-from-config.js";
import { askByName, warnOfStrayEntries } from "./tool-rules.js";

export interface RuntimeOptions
  extends Pick<RegistryOptions, "workspace" | "approve" | "observers"> {
  /** Settings named as in `yantra.toml`, or what `loadConfig` returned. No file is read for you. */
  readonly config?: SettingsInput | Config;
  /** Your own, beside the built-in ones. An agent's list can name them. */
  readonly tools?: readonly Tool[];
  /** Offers only the tools of `[agents.NAME]`, whose prompt, model and turn limit `openAgent` uses. */
  readonly agent?: string;
  /** Asked besides the policy that the settings describe. */
  readonly policy?: RegistryOptions["policy"];
  /**
   * Takes the place of the user's state folder, for the journal, the memory, conversations, logins and
   * the sandbox's home. Give each job its own, so that a job at an old path inherits nothing.
   */
  readonly stateDir?: string;
  /**
   * Works in the draft of this name, which is made at its first use: a private view of the workspace, with a
   * journal of its own. The workspace does not change until the draft is applied.
   */
  readonly draft?: string;
  /** Called while a draft that must be a copy is being made, with counts of files. */
  readonly onDraftProgress?: (done: number, total: number) => void;
  /**
   * Resolves without waiting for the MCP servers in the settings. Their tools join the registry as they
   * come, a call to one waits for its server, and their warnings go to `onWarning`.
   */
  readonly mountsInBackground?: boolean;
  /** Hears of trouble after the start, such as a missing sandbox. Default: a process warning. */
  readonly onWarning?: (message: string) => void;
}

export interface Runtime {
  readonly registry: Registry;
  readonly settings: Settings;
  /** The store behind the memory tools. Where there is none, the first warning says why. */
  readonly memory: CorrectableMemoryStore | undefined;
  /** The record of calls, with undo. Absent where the settings switch it off. */
  readonly journal: Journal | undefined;
  /** The draft that it works in, if any. `journal` is then that draft's. */
  readonly draft?: Pick<DraftSummary, "name" | "kind">;
  /** From the start, for the user to see. */
  readonly warnings: readonly string[];
  /** Present where MCP servers are mounted in the background. Give it to `serveMcpStdio` as `lateTools`. */
  readonly mounting?: Mounting;
  /**
   * What to tell a model at the start of a session: how many memories there are, and what the mounted
   * servers say of their tools. It never rejects.
   */
  instructions(): Promise<string | undefined>;
  /**
   * For an MCP client's model: a paragraph on the workspace and the settings in force, and then
   * `instructions()`. `prefix` is the one that the tools are served with. It never rejects.
   */
  clientInstructions(options?: { readonly prefix?: string }): Promise<string>;
  /**
   * A model with these tools, in a conversation that is saved. Rejects with a ConfigError for a missing
   * model or key, and a ConversationError for one that cannot be resumed.
   */
  openAgent(options?: OpenAgentOptions): Promise<Agent>;
  /** Cancels every call, waits for their processes to end, and closes the store. */
  close(): Promise<void>;
}

/**
 * The built-in tools in a registry, with the plugins and MCP servers that the settings name. Rejects
 * with a ConfigError for bad settings.
 */
export async function createRuntime(wanted: RuntimeOptions): Promise<Runtime> {
  assertSupportedSystem();
  const stateDir = chooseStateDir(wanted.stateDir);
  const config = configFrom(wanted.config ?? {}, wanted.workspace);
  const draft = await draftFromConfig(config.settings, wanted, stateDir);
  return assemble({ ...wanted, stateDir }, config, draft).catch((error) => {
    draft?.close();
    throw error;
  });
}

async function assemble(
  options: RuntimeOptions & { readonly stateDir: string },
  config: Config,
  draft: OpenDraft | undefined,
): Promise<Runtime> {
  const { workspace, stateDir, approve, observers = [] } = options;
  const { settings } = config;
  // State, trust and memory go by the workspace. Only its files are the draft's.
  const dir = draft?.dir ?? workspace;

  const { shell, max_output_bytes } = settings.tools;
  const host = hostFromConfig(config, workspace, options.onWarning, stateDir);
  const real = (path: string): string => host.resolvePath(resolve(dir), path).real;
  await requireSandbox(settings, host, real("."));
  const journal = await recordingJournal(settings, workspace, draft, options.onWarning, stateDir);
  const isRecorded = journal !== undefined;
  const extensions = await loadExtensions(config);
  const policies = [
    policiesFromConfig(config, { workspace, stateDir, host, code: extensions.code }),
    options.policy ?? [],
    askByName(settings),
  ].flat();
  const supervisor = supervisorFromConfig(settings, workspace, stateDir, options.draft);
  const all = createRegistry({
    workspace: dir,
    approve,
    supervisor,
    // Last, so that a call that another observer stops costs no scan.
    observers: journal ? [...observers, journal.observer] : observers,
    host,
    policy: policies,
    maxOutputBytes: max_output_bytes,
    onWarning: options.onWarning,
  });

  const { memory, warnings } = await memoryIfAny(settings, options);
  labelStateFolder(workspace, stateDir, isRecorded);
  const agents: Agent[] = [];
  async function close(): Promise<void> {
    // First, so that a run can still save how it ended.
    if (agents.length > 0) await Promise.all(agents.splice(0).map((agent) => agent.close()));
    // Calls that wait for a server's start are let go only once the registry refuses them.
    await all.close();
    await extensions.close();
    await journal?.close();
    await supervisor.close();
    await memory?.close();
    draft?.close();
    if (!isRecorded) labelStateFolder(workspace, stateDir, false);
  }
  try {
    const allowsOperators = shell.allow_operators || settings.profile === "autonomous";
    registerBuiltins(all, {
      shell: { timeoutSecs: shell.timeout_secs, keepState: shell.keep_state, allowsOperators },
      memory,
    });
    await registerScriptTools(all, settings, [...(options.tools ?? []), ...extensions.pluginTools]);
    options.tools?.forEach(all.register);
    const extended = await extensions.register(all, {
      stateDir,
      isOffered: (tool) => isOffered(tool, settings, options.agent),
      warnLater: options.mountsInBackground ? (options.onWarning ?? processWarning) : undefined,
    });
    const registry = extended.holdCalls(offeredTools(all, settings, options.agent));
    const strays = warnOfStrayEntries(all, settings, extended.mounting, options.onWarning);
    const shellTool = registry.tools().find(({ name }) => name === "shell_exec");
    if (shellTool)
      journal?.prepare(
        viewBeforeCalls(
          shellTool,
          { command: "true" },
          { workspaceDir: real("."), host, policies },
        ),
      );
    const notices = (prefix: string): Promise<string | undefined>[] => [
      extended.instructions(prefix),
      memoryNotice(memory, registry, prefix),
    ];
    const instructions = async (): Promise<string | undefined> =>
      (await paragraphs(notices(""))) || undefined;
    const setup = {
      workspaceDir: real("."),
      settings,
      registry,
      host,
      allowsOperators,
      hasJournal: isRecorded,
    };
    return {
      registry,
      settings,
      memory,
      journal,
      draft: draft && { name: draft.record.name, kind: draft.record.kind },
      warnings: [
        ...warnings,
        ...extended.warnings,
        ...strays,
        ...(draft ? beyondDraft(settings) : []),
      ],
      mounting: extended.mounting,
      instructions,
      clientInstructions: ({ prefix = "" } = {}) =>
        paragraphs([describeSetup(setup, prefix), ...notices(prefix)]),
      async openAgent(chosen = {}): Promise<Agent> {
        const { openAgent } = await import("./agent/open-agent.js");
        const agent = await openAgent(
          { registry, all, settings, journal, draft, options, instructions },
          chosen,
        );
        agents.push(agent);
        return agent;
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function paragraphs(parts: readonly Promise<string | undefined>[]): Promise<string> {
  return (await Promise.all(parts)).filter(Boolean).join("\n\n");
}

async function memoryIfAny(
  settings: Settings,
  { workspace, onWarning, stateDir }: RuntimeOptions,
): Promise<Pick<Runtime, "memory" | "warnings">> {
  let reason = MEMORY_IS_OFF;
  try {
    if (settings.memory.enabled) {
      return {
        memory: await memoryFromConfig(settings, workspace, onWarning, stateDir),
        warnings: [],
      };
    }
  } catch (error) {
    if ((error as Error).name === "ConfigError") throw error;
    reason = (error as Error).message;
  }
  return { memory: undefined, warnings: [`There are no memory tools. ${reason}`] };
}
