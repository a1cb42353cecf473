export { createRegistry, type RegistryOptions } from "./create-registry.js";
export { type LoadedPlugin, type LoadPluginOptions, loadPlugin } from "./load-plugin.js";
