import {
  type IndexedText,
  neighboursOf,
  type QueryTerm,
  scoreTexts,
  type WeightedQuery,
  weighQuery,
} from "@yantra/retrieval/internal";
import type { Sql } from "./database.js";

/** Changes to the index, gathered so that a term's count is written once, however many they are. */
export interface IndexChanges {
  add(position: number, terms: string): void;
  remove(position: number, terms: string): void;
}

/** Runs work that changes the memories, and brings the index and its counts in line. */
export function withIndexChanges<T>(sql: Sql, work: (index: IndexChanges) => T): T {
  const counts = new Map<string, number>();
  const totals = { memories: 0, terms: 0 };
  function count(joined: string, change: 1 | -1): void {
    const terms = joined ? joined.split(" ") : [];
    for (const term of new Set(terms)) counts.set(term, (counts.get(term) ?? 0) + change);
    totals.memories += change;
    totals.terms += change * terms.length;
  }

  const result = work({
    add(position, terms): void {
      sql("INSERT INTO text_index (rowid, terms) VALUES (?, ?)").run(position, terms);
      count(terms, 1);
    },
    remove(position, terms): void {
      const remove = "INSERT INTO text_index (text_index, rowid, terms) VALUES ('delete', ?, ?)";
      sql(remove).run(position, terms);
      count(terms, -1);
    },
  });

  for (const [term, change] of counts) {
    sql(
      `INSERT INTO term_counts VALUES (?, ?)
       ON CONFLICT DO UPDATE SET memories = memories + excluded.memories`,
    ).run(term, change);
    if (change <= 0) sql("DELETE FROM term_counts WHERE term = ? AND memories = 0").run(term);
  }
  if (counts.size > 0 || totals.memories !== 0) {
    sql("UPDATE totals SET memories = memories + @memories, terms = terms + @terms").run(totals);
  }
  return result;
}

export interface TextSearch {
  readonly terms: readonly QueryTerm[];
  /** How many candidates to take from the index. */
  readonly depth: number;
  /** How many matches are wanted. With fewer, it is worth a second and slower look. */
  readonly enough: number;
  readonly among: ReadonlySet<number> | undefined;
  /** Scored as well, though the index may not rank them. */
  readonly also: readonly number[];
}

/**
 * Scores by position. FTS5 picks the candidates, and they and their neighbours are then scored
 * afresh: its own score is zero in a small store, and knows of no weights or context.
 */
export function searchText(sql: Sql, search: TextSearch): Map<number, number> {
  const totals = sql("SELECT memories, terms FROM totals").get() as Record<
    "memories" | "terms",
    number
  >;
  const query = weighQuery(search.terms, {
    texts: totals.memories,
    countOf: (term) =>
      sql<number>("SELECT memories FROM term_counts WHERE term = ?").pluck().get(term) ?? 0,
    continuationsOf: (term, most) =>
      sql<[string, number]>(
        `SELECT * FROM term_counts WHERE term > ? AND term < ?
         ORDER BY memories DESC, length(term) LIMIT ?`,
      )
        .raw()
        .all(term, `${term}\u{10ffff}`, most),
  });
  if (query.wanted.length === 0) return new Map();

  const found = candidates(sql, query, search);
  const positions = new Set([...found, ...search.also, ...neighboursOf(found, search.enough)]);
  const texts = sql<IndexedText>(
    `SELECT position, created_at AS savedAt, terms, length FROM memories
     WHERE position IN (SELECT value FROM json_each(?))`,
  ).all(JSON.stringify([...positions]));
  const scores = scoreTexts(query, texts, totals.terms / totals.memories);
  const { among } = search;
  return among ? new Map([...scores].filter(([position]) => among.has(position))) : scores;
}

function candidates(sql: Sql, query: WeightedQuery, search: TextSearch): number[] {
  const among = search.among && JSON.stringify([...search.among]);
  function bestWith(terms: readonly string[]): number[] {
    if (terms.length === 0) return [];
    const match = [...new Set(terms)].map((term) => `"${term}"`).join(" OR ");
    // The plus keeps SQLite from running the match once for each of the positions.
    return sql<number>(
      `SELECT rowid FROM text_index WHERE text_index MATCH @match
       ${among ? "AND +rowid IN (SELECT value FROM json_each(@among))" : ""}
       ORDER BY bm25(text_index), rowid DESC LIMIT @depth`,
    )
      .pluck()
      .all({ match, among, depth: search.depth });
  }
  const found = bestWith(query.leading);
  return found.length >= search.enough ? found : [...found, ...bestWith(query.trailing)];
}
