export const WORKSPACE_CONFIG = "yantra.toml";

/** The files and folders that hold Yantra's own settings, which no call may change at any depth. */
export const SETTINGS_NAMES: readonly string[] = [WORKSPACE_CONFIG, ".yantra"];
