// Recall@10 on labelled conversations. The file has one on each line: `memories` to save in order,
// and `questions`, each a `query` with the indexes of its `relevant` memories.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openMemoryStore } from "@yantra/memory";
import { openPostgresMemoryStore } from "@yantra/memory-postgres";
import { POSTGRES_BIN, startCluster } from "../../test/support/cluster.js";
import { seededRandom } from "../figures.js";
import { miniSearch, plainFts5 } from "./peers.js";
import { embedderOf, noiseVector, trigramVector } from "./stand-ins.js";

/** @typedef {{ memories: string[], questions: { query: string, relevant: number[] }[] }} Conversation */
/** @typedef {(query: string) => string[] | Promise<string[]>} Search */
/** @typedef {(texts: string[], file: string) => Search | Promise<Search>} Contender */

const SHUFFLES = [1, 2, 3];

/**
 * @param {import("@yantra/memory").MemoryStoreOptions["embedder"]} [embedder]
 * @param {string} [url] A PostgreSQL database, in place of SQLite.
 * @returns {Contender}
 */
function yantra(embedder, url) {
  /** @type {{ close(): Promise<void> } | undefined} */
  let last;
  return async (texts, path) => {
    await last?.close();
    const store = await (url
      ? openPostgresMemoryStore({ url, namespace: path, embedder })
      : openMemoryStore({ path, embedder }));
    last = store;
    await store.import(texts.map((content) => ({ content })));
    if (embedder) await store.reindex();
    return async (query) => (await store.search(query, { topK: 10 })).map((it) => it.content);
  };
}

/**
 * @param {string | undefined} url
 * @returns {Record<string, Contender>}
 */
const contenders = (url) => ({
  Yantra: yantra(),
  ...(url && { "Yantra, on PostgreSQL": yantra(undefined, url) }),
  "Plain FTS5": plainFts5,
  MiniSearch: miniSearch,
  "Yantra, with a weak embedder": yantra(embedderOf(trigramVector)),
  ...(url && { "The same, on PostgreSQL": yantra(embedderOf(trigramVector), url) }),
  "Yantra, with an embedder of noise": yantra(embedderOf(noiseVector)),
});

/**
 * @param {string} file
 * @param {string} scratch
 * @returns {AsyncGenerator<string>} A row at a time, since each takes a while.
 */
export async function* recallTable(file, scratch) {
  /** @type {Conversation[]} */
  const conversations = readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line) => (line.trim() ? JSON.parse(line) : []));
  const postgres = POSTGRES_BIN ? await startCluster() : undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));
  if (postgres) process.once("exit", postgres.remove);
  else
    console.error(
      "PostgreSQL is left out: there is no initdb on PATH or in YANTRA_TEST_POSTGRES_BIN.",
    );
  yield "\n| Recall@10 | In order | Shuffled |\n|---|---|---|";
  for (const [name, contender] of Object.entries(contenders(postgres?.url))) {
    const figures = [];
    for (const seeds of [[undefined], SHUFFLES]) {
      const shares = [];
      for (const seed of seeds) {
        for (const { memories, questions } of conversations) {
          const texts = seed === undefined ? memories : shuffled(memories, seed);
          const search = await contender(texts, join(scratch, randomUUID()));
          for (const { query, relevant } of questions) {
            const found = await search(query);
            const hits = relevant.filter((index) => found.includes(memories[index] ?? ""));
            shares.push(hits.length / relevant.length);
          }
        }
      }
      figures.push(((100 * shares.reduce((a, b) => a + b)) / shares.length).toFixed(1));
    }
    yield `| ${[name, ...figures].join(" | ")} |`;
  }
}

/**
 * @param {string[]} texts
 * @param {number} seed
 * @returns {string[]} So that neighbours have nothing to do with each other, as separate facts do.
 */
function shuffled(texts, seed) {
  const random = seededRandom(seed);
  return texts
    .map((text) => ({ text, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ text }) => text);
}
