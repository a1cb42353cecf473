export { chooseWorkspace } from "./choose-workspace.js";
export { ConfigError } from "./config-error.js";
export { excludeFromGit } from "./git-exclude.js";
export { initConfig } from "./init.js";
export { type Config, configFrom, type LoadConfigOptions, loadConfig } from "./load-config.js";
export {
  allJobsDir,
  draftsDir,
  memoryFile,
  modelFolders,
  userLocations,
  workspaceStateDir,
} from "./locations.js";
export { setUserPlugin } from "./set-user-plugin.js";
export type { Settings, SettingsInput } from "./settings.js";
export { removeClientSetup, type SetupReport, setUpClient } from "./setup/set-up-client.js";
export { chooseStateDir } from "./state-dir.js";
export { listStateFolders } from "./state-folders.js";
export type { TrustRequest } from "./trust.js";
export { trustFolder } from "./trust.js";
export { turnOnLocalEmbedder } from "./turn-on-embedder.js";
