export type { Logger } from "./logger.js";
export { type ConsoleOptions, startConsole } from "./start-console.js";
export { type Server, type ServerOptions, startServer } from "./start-server.js";
