export type { Logger } from "./logger.js";
export { type Server, type ServerOptions, startServer } from "./start-server.js";
