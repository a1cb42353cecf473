// For the registry and the runtime. None of it is public.
export type { Access, HostCall, SessionView, Use } from "./host.js";
export { portOf, proxyUrl } from "./net/proxy.js";
export { createServiceFetch } from "./net/service-fetch.js";
