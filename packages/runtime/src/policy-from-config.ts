import { resolve } from "node:path";
import { allJobsDir, type Config, ConfigError, memoryFile, userLocations } from "@yantra/config";
import { clientSettingNames } from "@yantra/config/internal";
import type { SecurityPolicy } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import type { Host } from "@yantra/host";
import { createWorkspacePolicy } from "@yantra/policy";
import { statePolicy } from "./state-policy.js";

interface Setting {
  readonly workspace: string;
  readonly stateDir: string;
  readonly host: Pick<Host, "resolvePath">;
  /** The plugins and scripts that the settings have Yantra run. */
  readonly code: readonly string[];
}

/** The rules that the settings describe, and those that keep tools off Yantra's own state. */
export function policiesFromConfig(config: Config, setting: Setting): SecurityPolicy[] {
  const { memory, policy } = config.settings;
  const { workspace, stateDir, host } = setting;
  const real = (path: string): string => host.resolvePath(resolve(workspace), path).real;
  return [
    rulesFromConfig(config, setting.code, real),
    statePolicy(
      [stateDir, userLocations().stateDir].map(real),
      real(memoryFile(memory, workspace, stateDir)),
      real("."),
      policy.paths.extra_roots.map(real),
    ),
  ];
}

function rulesFromConfig(
  { settings, files }: Config,
  code: readonly string[],
  real: (path: string) => string,
): SecurityPolicy {
  const { shell } = settings.tools;
  const isAutonomous = settings.profile === "autonomous";
  const { paths, hosts } = settings.policy;
  // To gitignore a leading slash is the root, but whoever spells out a root's path means that too.
  const anchored = (patterns: readonly string[]): string[] =>
    patterns.flatMap((pattern) => {
      const roots = pattern.startsWith("/") ? [".", ...paths.extra_roots] : [];
      const rests = roots.flatMap((root) => pathBelow(real(root), real(pattern)) || []);
      return [pattern, ...rests.map((rest) => `/${rest}`)];
    });
  const { configFile, stateDir } = userLocations();
  // A job's files lie in the state folder. All the rest of that folder is outside its workspace.
  const isJob = Boolean(pathBelow(real(allJobsDir()), real(".")));
  try {
    const policy = createWorkspacePolicy({
      readOnly: settings.profile === "read-only",
      paths: {
        deny: anchored(paths.deny),
        ask: anchored(paths.ask),
        readOnly: anchored(paths.read_only),
        extraRoots: paths.extra_roots,
        protect: [...files, ...code, configFile, ...(isJob ? [] : [stateDir])].map((path) =>
          resolve(path),
        ),
        protectNames: paths.protect_clients ? clientSettingNames(settings) : undefined,
      },
      shell: {
        allow: shell.allow,
        ask: shell.ask,
        deny: shell.deny,
        replaceDefaults: shell.replace_defaults,
        dropDefaults: [...shell.drop_defaults, ...(isAutonomous ? ["rm"] : [])],
        allowAny: isAutonomous,
        allowOperators: shell.allow_operators,
      },
      hosts: {
        allow: hosts.allow,
        ask: hosts.ask,
        deny: hosts.deny,
        allowPrivate: hosts.allow_private,
      },
    });
    const isUnset =
      files.length === 0 && settings.profile === "strict" && settings.sandbox.mode !== "off";
    return isUnset ? namingInit(policy) : policy;
  } catch (error) {
    const read = files.length > 0 ? ` (Files read: ${files.join(", ")})` : "";
    throw new ConfigError((error as Error).message + read);
  }
}

/** For a user with no settings yet, one command lifts each refusal that the autonomous profile would not make. */
function namingInit(policy: SecurityPolicy): SecurityPolicy {
  const advice =
    "Where a sandbox works, the user can permit such commands inside it by running `yantra init`.";
  return {
    ...policy,
    async checkExecution(request) {
      const decision = await policy.checkExecution(request);
      const isLifted =
        decision?.verdict === "deny" &&
        (/^shell\.(operators|not_allowed|opaque|variable)$/.test(decision.rule) ||
          decision.reason.startsWith('The command "rm" is in the default'));
      return isLifted ? { ...decision, reason: `${decision.reason} ${advice}` } : decision;
    },
  };
}
