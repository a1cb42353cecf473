export { createHost } from "./create-host.js";
export type { Host, HostOptions, SandboxSettings } from "./host.js";
