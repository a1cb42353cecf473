export { createHost } from "./create-host.js";
export type { Access, Host, HostCall, HostOptions, Use } from "./host.js";
