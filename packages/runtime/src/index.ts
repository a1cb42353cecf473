export {
  type Config,
  ConfigError,
  type LoadConfigOptions,
  loadConfig,
  type Settings,
  type SettingsInput,
  type TrustRequest,
} from "@yantra/config";
export type * from "@yantra/core";
export { defineTool, isToolError, schema, ToolError } from "@yantra/core";
export { createHost, type HostOptions } from "@yantra/host";
export { createWorkspacePolicy, type WorkspacePolicyOptions } from "@yantra/policy";
export { createRegistry, type RegistryOptions } from "@yantra/registry";
export { createRuntime, type Runtime, type RuntimeOptions } from "./create-runtime.js";
export { type BuiltinOptions, registerBuiltins } from "./register-builtins.js";
