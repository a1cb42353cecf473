// For @yantra/server. Not a public API: any of it may change.
export { configFrom } from "@yantra/config/internal";
export { batchRefusal } from "@yantra/core/internal";
export { createMcpHttpHandler, type McpHttpHandler } from "@yantra/mcp/internal-http";
export { parseCalls } from "./parse-calls.js";
export { openTenants, type Tenant, type Tenants } from "./serving/tenants.js";
