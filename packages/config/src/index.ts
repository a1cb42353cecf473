export { chooseWorkspace } from "./choose-workspace.js";
export { ConfigError } from "./config-error.js";
export { initConfig } from "./init.js";
export { type Config, configFrom, type LoadConfigOptions, loadConfig } from "./load-config.js";
export { memoryFile, userLocations, workspaceStateDir } from "./locations.js";
export type { Settings, SettingsInput } from "./settings.js";
export { labelStateFolder, listStateFolders } from "./state-folders.js";
export type { TrustRequest } from "./trust.js";
export { trustFolder } from "./trust.js";
