// The store at 100,000 memories, beside FTS5, MiniSearch and a bare scan of the same vectors.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openMemoryStore } from "@yantra/memory";
import { race } from "../figures.js";
import { bareScan, miniSearch, plainFts5 } from "./peers.js";
import {
  DIMENSIONS,
  embedderOf,
  generatedNotes,
  generatedQuestions,
  noiseVector,
} from "./stand-ins.js";

const MEMORIES = 100_000;
const FEW_MEMORIES = 1000;
const SAMPLES = 200;

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  const notes = generatedNotes(MEMORIES + SAMPLES);
  const newNotes = notes.splice(MEMORIES);
  const questions = generatedQuestions(notes, SAMPLES);

  const path = join(scratch, "large.db");
  const large = await openMemoryStore({ path });
  const small = await openMemoryStore({ path: join(scratch, "small.db") });
  const hybrid = await openMemoryStore({ path, embedder: embedderOf(noiseVector) });
  await large.import(notes.map((content) => ({ content })));
  await small.import(notes.slice(0, FEW_MEMORIES).map((content) => ({ content })));
  await hybrid.reindex();

  const plain = plainFts5(notes, join(scratch, "plain.db"));
  const mini = miniSearch(notes);
  const vectors = new Float32Array(MEMORIES * DIMENSIONS);
  for (const [at, note] of notes.entries()) vectors.set(noiseVector(note), at * DIMENSIONS);

  const [words = 0, plainMs = 0, miniMs = 0] = await race(questions, [
    async (query) => assert.notEqual((await large.search(query, { topK: 10 })).length, 0),
    (query) => assert.notEqual(plain(query).length, 0),
    (query) => assert.notEqual(mini(query).length, 0),
  ]);
  const [both = 0, scanAndPlain = 0] = await race(questions, [
    async (query) => assert.equal((await hybrid.search(query, { topK: 10 })).length, 10),
    (query) => assert(plain(query).length > 0 && bareScan(vectors, noiseVector(query)) >= 0),
  ]);
  const peak = fileURLToPath(new URL("peak.js", import.meta.url));
  const megabytes = Number(execFileSync(process.execPath, [peak, path, ...questions]));
  const [late = 0, early = 0] = await race(newNotes, [
    (content) => large.save({ content }),
    (content) => small.save({ content }),
  ]);
  for (const store of [large, small, hybrid]) await store.close();

  return [
    { label: "Search by words, beside plain FTS5 (ms)", ours: words, peer: plainMs },
    { label: "Search by words, beside MiniSearch (ms)", ours: words, peer: miniMs },
    {
      label: "Hybrid search, beside a scan and FTS5 (ms)",
      ours: both,
      peer: scanAndPlain,
    },
    {
      label: "Its peak memory, beside the size of the vectors (MB)",
      ours: megabytes,
      peer: (100_000 * 384 * 4) / 2 ** 20,
    },
    { label: "A save, beside one at 1,000 memories (ms)", ours: late, peer: early },
  ];
}
