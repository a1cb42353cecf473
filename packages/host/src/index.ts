export { createHost } from "./create-host.js";
export type { Access, Host, HostCall, HostOptions, SandboxSettings, Use } from "./host.js";
