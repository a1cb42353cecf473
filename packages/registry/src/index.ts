export { createRegistry, type RegistryOptions } from "./create-registry.js";
export { viewBeforeCalls } from "./observers.js";
