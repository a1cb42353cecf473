export { erasePostgresNamespace } from "./erase-namespace.js";
export { openPostgresMemoryStore, type PostgresMemoryStoreOptions } from "./open-store.js";
