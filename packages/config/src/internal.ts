// For Yantra's own packages. Not a public API: any of it may change.
export { initConfig } from "./init.js";
export { configFrom } from "./load-config.js";
export { expandHome, userLocations, workspaceStateDir } from "./locations.js";
export { trustFolder } from "./trust.js";
