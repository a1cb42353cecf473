export { ConfigError } from "./config-error.js";
export { initConfig } from "./init.js";
export { type Config, configFrom, type LoadConfigOptions, loadConfig } from "./load-config.js";
export { expandHome, userLocations, workspaceStateDir } from "./locations.js";
export type { Settings, SettingsInput } from "./settings.js";
export { type TrustRequest, trustFolder } from "./trust.js";
