// What `yantra plugin add`, `remove` and `list` do.
export { addPlugin, removePlugin } from "./plugins/add-plugin.js";
export { listPlugins, type PluginSummary } from "./plugins/describe-plugin.js";
export type { InstallOptions } from "./plugins/install-package.js";
