export { openPostgresMemoryStore, type PostgresMemoryStoreOptions } from "./open-store.js";
