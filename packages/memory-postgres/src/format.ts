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

const VERSION_2 = `
  -- A hidden memory has no terms, no tag_keys and no vectors.
  ALTER TABLE yantra_memories ADD hidden_at bigint, ADD replaced_by text;
  CREATE INDEX ON yantra_memories (namespace, created_at, position) WHERE hidden_at IS NULL;

  -- The models that have vectors here, and the imports that are under way.
  ALTER TABLE yantra_namespaces ADD state json NOT NULL DEFAULT '{}';
  UPDATE yantra_namespaces SET state = json_build_object('models',
    ARRAY (SELECT DISTINCT model FROM yantra_vectors WHERE namespace = yantra_namespaces.id));

  CREATE TABLE yantra_import_pages (
    namespace integer NOT NULL REFERENCES yantra_namespaces ON DELETE CASCADE,
    import    text NOT NULL,
    serial    bigint GENERATED ALWAYS AS IDENTITY,
    page      text NOT NULL,
    PRIMARY KEY (namespace, import, serial)
  );`;

/**
 * Each takes the tables from the version that is its index to the next. One that has been released is
 * never changed: add another.
 */
const MIGRATIONS: readonly string[] = [VERSION_1, VERSION_2];

export function refuseNewer(version: number): void {
  if (version > MIGRATIONS.length)
    throw new Error(
      `Its tables were written by a newer Yantra (format ${version}). Upgrade to use them.`,
    );
}

/** The tables' version, 0 if there are none. Throws for a newer one. */
async function versionOf(sql: Sql): Promise<number> {
  // Not by to_regclass, which can answer from a cache that is older than a wait for the lock.
  const tables = await sql(
    "SELECT FROM pg_tables WHERE tablename = 'yantra_format' AND schemaname = current_schema()",
  );
  const [found] =
    tables.length > 0 ? await sql<{ version: number }>("SELECT version FROM yantra_format") : [];
  refuseNewer(found?.version ?? 0);
  return found?.version ?? 0;
}

/** Whether the tables and the namespace are there. It only reads, and takes no lock. */
export async function isPrepared(sql: Sql, namespace: string): Promise<boolean> {
  if ((await versionOf(sql)) < MIGRATIONS.length) return false;
  return (await sql("SELECT FROM yantra_namespaces WHERE name = $1", [namespace])).length > 0;
}

/** Brings the tables to the newest version and adds the namespace, within the caller's transaction. */
export async function migrate(sql: Sql, namespace: string): Promise<void> {
  const [found] = await sql<{ server_encoding: string }>("SHOW server_encoding");
  if (!/^(UTF8|SQL_ASCII)$/.test(found?.server_encoding ?? ""))
    throw new Error(`Its encoding is ${found?.server_encoding}, and must be UTF8.`);
  // Replicas take turns. The key is "Yntm".
  await sql("SET LOCAL lock_timeout = '10s'; SELECT pg_advisory_xact_lock(1500410989, 1)");
  for (const step of MIGRATIONS.slice(await versionOf(sql))) await sql(step);
  await sql("UPDATE yantra_format SET version = $1", [MIGRATIONS.length]);
  await sql("INSERT INTO yantra_namespaces (name) VALUES ($1) ON CONFLICT DO NOTHING", [namespace]);
}

/** Its memories, terms and vectors go with it. Where there are no tables, there is nothing to do. */
export async function eraseNamespace(sql: Sql, namespace: string): Promise<void> {
  if ((await versionOf(sql)) > 0)
    await sql("DELETE FROM yantra_namespaces WHERE name = $1", [namespace]);
}
