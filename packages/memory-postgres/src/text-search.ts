import { type QueryTerm, type WeightedQuery, weighQuery } from "@yantra/retrieval/internal";
import type { Namespace, Sql } from "./database.js";

export interface Filter {
  readonly namespace: Namespace;
  /** As `keysOf` gives them. A memory must have them all. */
  readonly tags: readonly string[];
}

/** The query with its weights. A first pass over no counts shows which of them to fetch. */
export async function weigh(
  sql: Sql,
  namespace: Namespace,
  terms: readonly QueryTerm[],
): Promise<WeightedQuery> {
  const [words, starts] = [new Set<string>(), new Map<string, number>()];
  weighQuery(terms, {
    texts: 0,
    countOf(term) {
      words.add(term);
      return 0;
    },
    continuationsOf(start, most) {
      starts.set(start, most);
      return [];
    },
  });
  const rows = await sql<{ start: string | null; term: string; memories: number }>(
    `SELECT NULL AS start, term, memories FROM yantra_term_counts WHERE namespace = $1 AND term = ANY ($2)
     UNION ALL
     SELECT start, term, memories FROM unnest($3::text[], $4::text[], $5::integer[]) AS starts (start, stop, most), LATERAL (
       SELECT term, memories FROM yantra_term_counts WHERE namespace = $1 AND term > start AND term < stop
       ORDER BY memories DESC, length(term), term LIMIT most) AS found`,
    [
      namespace.id,
      [...words],
      [...starts.keys()],
      [...starts.keys()].map((it) => `${it}\u{10ffff}`),
      [...starts.values()],
    ],
  );
  const counts = new Map(rows.map(({ term, memories }) => [term, memories]));
  return weighQuery(terms, {
    texts: namespace.memories,
    countOf: (term) => counts.get(term) ?? 0,
    continuationsOf: (start) =>
      rows.flatMap((row) => (row.start === start ? [[row.term, row.memories] as const] : [])),
  });
}

/** The positions of the likeliest matches, by the weight of the terms that they hold and by their length. */
export async function textCandidates(
  sql: Sql,
  { namespace, tags }: Filter,
  query: WeightedQuery,
  depth: number,
  enough: number,
): Promise<number[]> {
  const weights = new Map(query.wanted.flat());
  async function bestWith(wanted: readonly string[]): Promise<number[]> {
    const terms = [...new Set(wanted)];
    if (terms.length === 0) return [];
    const lexemes = terms.map((term) => `'${term.replace(/['\\]/g, "\\$&")}'`);
    const rows = await sql<{ position: number }>(
      `SELECT position FROM yantra_memories WHERE namespace = $1 AND lexemes @@ $2::tsquery ${withTags(tags, "$3")}
       ORDER BY (SELECT sum(weight) FROM unnest($4::tsquery[], $5::float8[]) AS wanted (term, weight) WHERE lexemes @@ term)
         / (1 + 0.25 * length / $6::float8) DESC, position DESC
       LIMIT $7`,
      [
        namespace.id,
        lexemes.join(" | "),
        tags,
        lexemes,
        terms.map((it) => weights.get(it)),
        namespace.terms / namespace.memories,
        depth,
      ],
    );
    return rows.map(({ position }) => position);
  }
  const found = await bestWith(query.leading);
  return found.length >= enough ? found : [...found, ...(await bestWith(query.trailing))];
}

/** A condition on the tags in that parameter. With none, it keeps the planner from reading their whole index. */
export const withTags = (tags: readonly string[], parameter: string): string =>
  tags.length > 0
    ? `AND tag_keys @> ${parameter}::text[]`
    : `AND cardinality(${parameter}::text[]) = 0`;
