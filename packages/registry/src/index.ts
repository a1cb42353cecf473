export { createRegistry, type RegistryOptions } from "./create-registry.js";
