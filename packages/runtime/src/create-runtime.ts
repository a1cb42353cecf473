import {
  type Config,
  ConfigError,
  configFrom,
  type Settings,
  type SettingsInput,
} from "@yantra/config";
import type { Registry, Tool } from "@yantra/core";
import { createHost } from "@yantra/host";
import { createRegistry, type RegistryOptions } from "@yantra/registry";
import { offeredTools } from "./offered-tools.js";
import { policyFromConfig } from "./policy-from-config.js";
import { registerBuiltins } from "./register-builtins.js";

export interface RuntimeOptions
  extends Pick<RegistryOptions, "workspace" | "approve" | "observers"> {
  /** Settings named as in `yantra.toml`, or what `loadConfig` returned. No file is read for you. */
  readonly config?: SettingsInput | Config;
  /** Your own, beside the built-in ones. An agent's list can name them. */
  readonly tools?: readonly Tool[];
  /** Offers only the tools of `[agents.NAME]`. */
  readonly agent?: string;
  /** Asked besides the policy that the settings describe. */
  readonly policy?: RegistryOptions["policy"];
}

export interface Runtime {
  readonly registry: Registry;
  readonly settings: Settings;
  /** For the user to see. */
  readonly warnings: readonly string[];
  /** Cancels every call, and waits for their processes to end. */
  close(): Promise<void>;
}

/** The built-in tools in a registry, under the settings. Rejects with a ConfigError for bad ones. */
export async function createRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { workspace, approve, observers, config: given = {} } = options;
  const config = "settings" in given ? given : configFrom(given, workspace);
  const { settings, warnings } = config;
  refuseIfSandboxNeeded(settings);

  const { shell, web, max_output_bytes } = settings.tools;
  const host = createHost({
    passEnv: shell.pass_env,
    maxResponseBytes: web.max_response_bytes,
    maxRedirects: web.max_redirects,
  });
  const all = createRegistry({
    workspace,
    approve,
    observers,
    host,
    policy: [policyFromConfig(config, workspace, host), options.policy ?? []].flat(),
    maxOutputBytes: max_output_bytes,
  });
  registerBuiltins(all, { shell: { timeoutSecs: shell.timeout_secs } });
  options.tools?.forEach(all.register);
  return {
    registry: offeredTools(all, settings, options.agent),
    settings,
    warnings,
    close: all.close,
  };
}

function refuseIfSandboxNeeded({ profile, sandbox }: Settings): void {
  const refusal = (setting: string, instead: string): ConfigError =>
    new ConfigError(
      `${setting} needs an OS sandbox, which this version of Yantra lacks. Use ${instead}.`,
    );
  if (profile === "autonomous") throw refusal('profile = "autonomous"', '"strict" or "read-only"');
  if (sandbox.mode === "require")
    throw refusal('sandbox.mode = "require"', '"auto" to run without');
}
