import type { Sql } from "./database.js";

// A memory's own texts are JSON, since `text` cannot hold a NUL.
const VERSION_1 = `
  CREATE TABLE yantra_format (version integer NOT NULL);
  INSERT INTO yantra_format VALUES (0);

  CREATE TABLE yantra_namespaces (
    id            integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name          text NOT NULL UNIQUE,
    last_position integer NOT NULL DEFAULT 0,
    memories      integer NOT NULL DEFAULT 0,
    terms         bigint NOT NULL DEFAULT 0
  );

  CREATE TABLE yantra_memories (
    namespace  integer NOT NULL REFERENCES yantra_namespaces ON DELETE CASCADE,
    position   integer NOT NULL,               -- the order of saving, within the namespace
    id         text NOT NULL,
    digest     text NOT NULL,                  -- of the content, to find a repeat
    created_at bigint NOT NULL,                -- milliseconds since 1970
    length     integer NOT NULL,               -- of terms, in terms
    terms      text NOT NULL,                  -- of the content and the tags, parted by spaces
    -- The terms come ready-made, so that both stores find the same things.
    lexemes    tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array(terms, ' '))) STORED,
    tag_keys   text[] NOT NULL,                -- each in lower case, as JSON
    tags       json NOT NULL,
    source     json NOT NULL,
    content    json NOT NULL,
    PRIMARY KEY (namespace, position),
    UNIQUE (namespace, id),
    UNIQUE (namespace, digest)
  );
  CREATE INDEX ON yantra_memories USING gin (lexemes);
  CREATE INDEX ON yantra_memories USING gin (tag_keys);

  CREATE TABLE yantra_term_counts (
    namespace integer NOT NULL REFERENCES yantra_namespaces ON DELETE CASCADE,
    term      text COLLATE "C" NOT NULL,
    memories  integer NOT NULL,
    PRIMARY KEY (namespace, term)
  );

  -- A plain array, so that the format is the same with pgvector and without. Its index is on a cast.
  CREATE TABLE yantra_vectors (
    namespace integer NOT NULL,
    position  integer NOT NULL,
    model     text NOT NULL,
    size      integer NOT NULL,
    vector    real[] NOT NULL,                 -- at unit length
    PRIMARY KEY (namespace, position, model),
    FOREIGN KEY (namespace, position) REFERENCES yantra_memories ON DELETE CASCADE
  );`;

/**
 * Each takes the tables from the version that is its index to the next. One that has been released is
 * never changed: add another.
 */
export const MIGRATIONS: readonly string[] = [VERSION_1];

/** Held until the transaction ends, by whoever changes the tables. The key is "Yntm". */
export const LOCK_TABLES = "SELECT pg_advisory_xact_lock(1500410989)";

export function refuseNewer(version: number, newest: number = MIGRATIONS.length): void {
  if (version > newest)
    throw new Error(
      `Its tables were written by a newer Yantra (format ${version}). Upgrade to use them.`,
    );
}

/** Brings the tables to the newest version, within the caller's transaction. Replicas take turns. */
export async function migrate(sql: Sql, migrations: readonly string[] = MIGRATIONS): Promise<void> {
  await sql(LOCK_TABLES);
  // Not by to_regclass, which can answer from a cache that is older than the wait for the lock.
  const tables = await sql(
    "SELECT FROM pg_tables WHERE tablename = 'yantra_format' AND schemaname = current_schema()",
  );
  const [{ version } = { version: 0 }] =
    tables.length > 0 ? await sql<{ version: number }>("SELECT version FROM yantra_format") : [];
  refuseNewer(version, migrations.length);
  if (version === migrations.length) return;
  for (const step of migrations.slice(version)) await sql(step);
  await sql("UPDATE yantra_format SET version = $1", [migrations.length]);
}
