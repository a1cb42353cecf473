import type { Similarities } from "@yantra/retrieval/internal";
import type { Database, Sql } from "./database.js";
import type { Filter } from "./text-search.js";

/** The most that pgvector's HNSW takes. Larger vectors are scanned. */
const MAX_INDEXED_SIZE = 2000;
/** How many of the newest vectors show how alike any two texts are to this model. */
const SAMPLE = 256;

/** Does nothing for a memory that has been forgotten meanwhile. */
export async function putVectors(
  sql: Sql,
  namespace: number,
  vectors: readonly (readonly [position: number, model: string, vector: Float32Array])[],
  ifPresent: "replace" | "keep",
): Promise<void> {
  if (vectors.length === 0) return;
  await sql(
    `INSERT INTO yantra_vectors
     SELECT namespace, position, model, cardinality(vector::real[]), vector::real[]
     FROM unnest($2::integer[], $3::text[], $4::text[]) AS given (position, model, vector)
     JOIN yantra_memories USING (position) WHERE namespace = $1
     ON CONFLICT (namespace, position, model) DO ${ifPresent === "keep" ? "NOTHING" : "UPDATE SET size = excluded.size, vector = excluded.vector"}`,
    [
      namespace,
      vectors.map((it) => it[0]),
      vectors.map((it) => it[1]),
      vectors.map((it) => literal(it[2])),
    ],
  );
}

const literal = (vector: Float32Array): string =>
  `{${Array.from(vector, (it) => (Object.is(it, -0) ? "-0" : it))}}`;

/** Installs pgvector and indexes the vectors of this size, if it can. Search is right without either. */
export async function indexVectors(
  database: Database,
  size: number,
  isPatient: boolean,
): Promise<void> {
  await database.write(
    async (sql) => {
      const name = `yantra_vectors_hnsw_${size}`;
      const [found] = await sql<{ isWanted: boolean }>(
        `SELECT to_regclass($1) IS NULL AND EXISTS (SELECT FROM pg_available_extensions WHERE name = 'vector') AS "isWanted"`,
        [name],
      );
      if (!found?.isWanted) return;
      await sql(
        "SELECT pg_advisory_xact_lock(1500410989, 2); CREATE EXTENSION IF NOT EXISTS vector",
      );
      if (size > MAX_INDEXED_SIZE) return;
      await sql(
        `CREATE INDEX IF NOT EXISTS ${name} ON yantra_vectors USING hnsw ((vector::vector(${size})) vector_ip_ops) WHERE size = ${size}`,
      );
    },
    { isPatient },
  );
}

/** The vectors nearest to the query's, and how alike those and the ones at `also` are. */
export async function compare(
  sql: Sql,
  { namespace, tags }: Filter,
  { model, vector }: { readonly model: string; readonly vector: Float32Array },
  depth: number,
): Promise<{ nearest: number[]; similarities(also: readonly number[]): Promise<Similarities> }> {
  const size = vector.length;
  const [found] = await sql<{ hasPgvector: boolean }>(
    `SELECT to_regtype('vector') IS NOT NULL AS "hasPgvector"`,
  );
  const distance = found?.hasPgvector
    ? `(vector::vector(${size}) <#> $4::real[]::vector(${size}))`
    : "(SELECT -sum(a::float8 * b) FROM unnest(vector, $4::real[]) AS pairs (a, b))";
  const tagged =
    tags.length > 0
      ? "position IN (SELECT position FROM yantra_memories WHERE namespace = $1 AND tag_keys @> $3)"
      : "cardinality($3::text[]) = 0";
  const cosines = (rest: string, more: unknown): Promise<{ position: number; cosine: number }[]> =>
    sql(
      `SELECT position, -${distance} AS cosine FROM yantra_vectors
       WHERE namespace = $1 AND model = $2 AND size = ${size} AND ${tagged} ${rest}`,
      [namespace.id, model, tags, literal(vector), more],
    );

  const sample = await cosines("ORDER BY position DESC LIMIT $5", SAMPLE);
  let best = sample.toSorted((a, b) => b.cosine - a.cosine).slice(0, depth);
  if (sample.length === SAMPLE) {
    // The planner takes a scan of vectors for far cheaper than it is.
    const breadth = Math.min(1000, Math.max(200, 2 * depth));
    await sql(`SET LOCAL hnsw.ef_search = ${breadth}; SET LOCAL enable_sort = off`);
    best = await cosines(`ORDER BY ${distance} LIMIT $5`, depth);
    await sql("SET LOCAL enable_sort = on");
    // The index knows of no namespace or tag, so others may have crowded these out. Adding 0 goes around it.
    if (best.length < depth) best = await cosines(`ORDER BY ${distance} + 0 LIMIT $5`, depth);
  }
  return {
    nearest: best.map(({ position }) => position),
    async similarities(also): Promise<Similarities> {
      const all = [...best, ...(await cosines("AND position = ANY ($5)", also))];
      const byPosition = new Map(all.map(({ position, cosine }) => [position, cosine]));
      return {
        best: all.reduce((most, { cosine }) => Math.max(most, cosine), 0),
        sum: sample.reduce((sum, { cosine }) => sum + cosine, 0),
        count: sample.length,
        of: (position) => byPosition.get(position),
      };
    },
  };
}
