// For Yantra's own packages. Not a public API: any of it may change.
export type { Access, HostCall, Use } from "./host.js";
