import type { StoredMemory } from "@yantra/core";
import { type Draft, idIsTaken, lengthOf, tagKeys, withTags } from "@yantra/retrieval/internal";
import type { Namespace, Sql } from "./database.js";

export interface Row extends Omit<Draft, "digest"> {
  readonly position: number;
  readonly digest: string;
}

export const ROW =
  'position, id, digest, created_at::float8 AS "createdAt", terms, tags, source, content';

export const toMemory = ({ id, content, tags, source, createdAt }: Row): StoredMemory => ({
  id,
  content,
  tags,
  source,
  createdAt: new Date(createdAt).toISOString(),
});

/** As the column `tag_keys` has them. */
export const keysOf = (tags: readonly string[]): string[] =>
  tagKeys(tags).map((key) => JSON.stringify(key));

/** In the order of `positions`, but for those that have been forgotten. */
export function rowsAt(sql: Sql, namespace: number, positions: readonly number[]): Promise<Row[]> {
  return sql<Row>(
    `SELECT ${ROW} FROM unnest($2::integer[]) WITH ORDINALITY AS wanted (position, place)
     JOIN yantra_memories USING (position) WHERE namespace = $1 ORDER BY place`,
    [namespace, positions],
  );
}

/**
 * Adds each memory or, if its text is there already, adds its tags to that one. `around` wraps the work
 * on each. It gives the row of each draft, and the position of the last that was added.
 */
export async function keep(
  sql: Sql,
  { id: namespace, lastPosition }: Pick<Namespace, "id" | "lastPosition">,
  drafts: readonly Draft[],
  around: (at: number, work: () => Row) => Row = (_, work) => work(),
): Promise<{ rows: Row[]; lastPosition: number }> {
  const before = await sql<Row>(
    `SELECT ${ROW} FROM yantra_memories WHERE namespace = $1 AND position IN (
       SELECT position FROM yantra_memories WHERE namespace = $1 AND digest = ANY ($2) UNION ALL
       SELECT position FROM yantra_memories WHERE namespace = $1 AND id = ANY ($3))`,
    [namespace, drafts.map(({ digest }) => digest.toString("hex")), drafts.map(({ id }) => id)],
  );
  const known = new Map(before.map((row) => [row.digest, row]));
  const ids = new Set(before.map(({ id }) => id));
  let position = lastPosition;

  function place(draft: Draft): Row {
    const digest = draft.digest.toString("hex");
    const same = known.get(digest);
    if (!same && ids.has(draft.id)) throw idIsTaken(draft.id);
    const change = same && withTags(same, draft.tags);
    const row = same
      ? change
        ? { ...same, ...change }
        : same
      : { ...draft, digest, position: ++position };
    known.set(digest, row);
    ids.add(row.id);
    return row;
  }
  const rows = drafts.map((draft, at) => around(at, () => place(draft)));

  const changed = [...known.values()].filter((row) => !before.includes(row));
  if (changed.length > 0) {
    await upsert(sql, namespace, changed);
    await recount(
      sql,
      namespace,
      changed,
      before.filter((row) => known.get(row.digest) !== row),
    );
  }
  return { rows, lastPosition: position };
}

export async function remove(sql: Sql, namespace: number, id: string): Promise<boolean> {
  if (id.includes("\0")) return false;
  const gone = await sql<Row>(
    `DELETE FROM yantra_memories WHERE namespace = $1 AND id = $2 RETURNING ${ROW}`,
    [namespace, id],
  );
  if (gone.length > 0) await recount(sql, namespace, [], gone);
  return gone.length > 0;
}

async function upsert(sql: Sql, namespace: number, rows: readonly Row[]): Promise<void> {
  const values = rows.flatMap(
    ({ position, id, digest, createdAt, terms, tags, source, content }) => [
      ...[namespace, position, id, digest, createdAt, lengthOf(terms), terms, keysOf(tags)],
      ...[tags, source, content].map((it) => JSON.stringify(it)),
    ],
  );
  const width = values.length / rows.length;
  const tuples = rows.map(
    (_, row) => `(${Array.from({ length: width }, (_, at) => `$${row * width + at + 1}`)})`,
  );
  await sql(
    `INSERT INTO yantra_memories (namespace, position, id, digest, created_at, length, terms, tag_keys, tags, source, content)
     VALUES ${tuples} ON CONFLICT (namespace, position) DO UPDATE
     SET length = excluded.length, terms = excluded.terms, tag_keys = excluded.tag_keys, tags = excluded.tags`,
    values,
  );
}

/** Keeps the figures that ranking needs, which PostgreSQL's own search does not have. */
async function recount(
  sql: Sql,
  namespace: number,
  added: readonly Row[],
  removed: readonly Row[],
): Promise<void> {
  const counts = new Map<string, number>();
  let length = 0;
  for (const [rows, change] of [
    [added, 1],
    [removed, -1],
  ] as const) {
    for (const { terms } of rows) {
      for (const term of new Set(terms ? terms.split(" ") : []))
        counts.set(term, (counts.get(term) ?? 0) + change);
      length += change * lengthOf(terms);
    }
  }
  await sql(
    `WITH totals AS (
       UPDATE yantra_namespaces SET memories = memories + $4, terms = terms + $5, last_position = greatest(last_position, $6) WHERE id = $1)
     INSERT INTO yantra_term_counts AS counts SELECT $1, * FROM unnest($2::text[], $3::integer[])
     ON CONFLICT (namespace, term) DO UPDATE SET memories = counts.memories + excluded.memories`,
    [
      namespace,
      [...counts.keys()],
      [...counts.values()],
      added.length - removed.length,
      length,
      Math.max(0, ...added.map((it) => it.position)),
    ],
  );
  if (removed.length > 0)
    await sql(
      "DELETE FROM yantra_term_counts WHERE namespace = $1 AND term = ANY ($2) AND memories = 0",
      [namespace, [...counts.keys()]],
    );
}
