export { ConfigError } from "./config-error.js";
export { type Config, type LoadConfigOptions, loadConfig } from "./load-config.js";
export type { Settings, SettingsInput } from "./settings.js";
export type { TrustRequest } from "./trust.js";
