export type { McpEndpoint } from "./mount/connection.js";
export { type MountedServer, type MountOptions, mountMcpServer } from "./mount/mount.js";
