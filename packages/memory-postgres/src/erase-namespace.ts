import { connect } from "./database.js";
import type { PostgresMemoryStoreOptions } from "./open-store.js";

/** Erases a namespace and all of its memories, if there is one. Rejects if the database cannot be reached. */
export async function erasePostgresNamespace({
  url,
  namespace,
}: Pick<PostgresMemoryStoreOptions, "url" | "namespace">): Promise<void> {
  const database = connect(url, namespace);
  await database.erase().finally(database.close);
}
