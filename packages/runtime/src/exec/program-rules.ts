// The rules in force for a program: those of the settings, with what its client needs.

import type { Config } from "@yantra/config";
import { type Client, clientSettingNames } from "@yantra/config/internal";
import {
  type Confinement,
  type Decision,
  defineTool,
  type Effect,
  schema,
  type WorkspaceView,
} from "@yantra/core";
import { SETTINGS_NAMES } from "@yantra/core/internal";
import type { Host } from "@yantra/host";
import type { Use } from "@yantra/host/internal";
import { portOf } from "@yantra/host/internal";
import { viewBeforeCalls } from "@yantra/registry/internal";
import { ownPath } from "@yantra/workspace/internal";
import { policiesFromConfig } from "../policy-from-config.js";
import type { WatchedProgram } from "./watch-program.js";

export interface RefusedConnection {
  /** With its port. */
  readonly host: string;
  readonly count: number;
  /** The policy's rule, such as `hosts.not_allowed`. */
  readonly rule: string;
}

export interface ProgramRules extends Pick<WorkspaceView, "denies"> {
  readonly confinements: readonly Confinement[];
  /** Whether the sandbox keeps the program from making this change, or takes it out again. */
  forbids(path: string, isEdit: boolean): boolean;
  /** Only the operator is asked for an approval, since the program has the terminal. */
  decide(use: Use): Promise<Decision>;
  refused(): RefusedConnection[];
}

const MAX_HOSTS = 1000;

/** `readable` names the program's own files. */
export function configForProgram(
  config: Config,
  client: Client | undefined,
  readable: readonly string[],
): Config {
  const { tools, policy, sandbox } = config.settings;
  const { allow } = policy.hosts;
  const settings = {
    ...config.settings,
    tools: {
      ...tools,
      shell: { ...tools.shell, pass_env: [...tools.shell.pass_env, ...(client?.pass_env ?? [])] },
    },
    policy: {
      ...policy,
      paths: { ...policy.paths, protect_clients: true },
      // An empty list permits every public host already.
      hosts: {
        ...policy.hosts,
        allow: allow.length > 0 ? [...allow, ...(client?.hosts ?? [])] : [],
      },
    },
    sandbox: {
      ...sandbox,
      readable: [...sandbox.readable, ...readable, ...(client?.installed_in ?? [])],
    },
  };
  return { ...config, settings };
}

export async function rulesForProgram(
  config: Config,
  { host, workspaceDir, stateDir }: { host: Host; workspaceDir: string; stateDir: string },
  { objection }: Pick<WatchedProgram, "objection">,
): Promise<ProgramRules> {
  const { plugins, mcp } = config.settings;
  const code =
    plugins.length + Object.keys(mcp.servers).length > 0
      ? (await import("../extensions/extension-code.js")).extensionCode(config)
      : [];
  const policies = policiesFromConfig(config, {
    workspace: ownPath(workspaceDir),
    stateDir,
    host,
    code,
  });
  // A policy is always asked on behalf of a tool.
  const tool = defineTool({
    name: "exec",
    description: "Stands for a program that the user has started.",
    safetyTier: "privileged",
    timeoutMs: 1,
    input: schema(),
    effects: () => [],
    execute: async () => "",
  });
  const { denies, judge } = viewBeforeCalls(tool, {}, { workspaceDir, host, policies });
  const refused = new Map<string, RefusedConnection>();

  function count(effect: Effect, { rule }: Decision): void {
    const url = effect.kind === "net" ? URL.parse(effect.url) : null;
    const name = url && `${url.hostname}:${portOf(url)}`;
    const key = name && (refused.has(name) || refused.size < MAX_HOSTS) ? name : "other hosts";
    refused.set(key, { host: key, rule, count: (refused.get(key)?.count ?? 0) + 1 });
  }
  const confinements = policies.flatMap(({ confinement }) => confinement ?? []);
  const settings = [...SETTINGS_NAMES, ...clientSettingNames(config.settings)];
  return {
    denies,
    confinements,
    // Further down, such a file may come and go with a folder that the program renames.
    forbids: (path, isEdit) =>
      settings.includes(path.split("/", 1).join()) ||
      (isEdit && confinements.some(({ access }) => access?.(path) === "read")),
    async decide({ effect }): Promise<Decision> {
      const decision = await judge(effect);
      if (decision.verdict === "allow") return decision;
      const why = decision.verdict === "ask" ? await objection(tool, effect, decision) : "";
      if (why === undefined) return { ...decision, verdict: "allow" };
      count(effect, decision);
      return { ...decision, verdict: "deny", reason: `${decision.reason} ${why}`.trimEnd() };
    },
    refused: () => [...refused.values()],
  };
}
