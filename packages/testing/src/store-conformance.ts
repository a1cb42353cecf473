import assert from "node:assert/strict";
import type { MemorySearchOptions, MemoryStore } from "@yantra/core";

/** For your runner: `for (const { name, run } of tests) test(name, run)`. */
export interface StoreTest {
  readonly name: string;
  run(): Promise<void>;
}

export const contentsFound = async (
  store: MemoryStore,
  query: string,
  options?: MemorySearchOptions,
): Promise<string[]> => (await store.search(query, options)).map(({ content }) => content);

export async function saveAll(
  store: MemoryStore,
  ...notes: (string | readonly string[])[]
): Promise<void> {
  for (const [content = "", ...tags] of notes.map((note) => [note].flat()))
    await store.save({ content, tags });
}

const CHECKS: Readonly<Record<string, (store: MemoryStore) => Promise<void>>> = {
  async "a memory is found by its words, with its id and tags"(store) {
    const { id } = await store.save({ content: "Deploys go out on Tuesdays", tags: ["ops"] });
    await saveAll(store, "The cache holds sessions");
    const [match] = await store.search("When do deploys go out?");
    assert.deepEqual(
      [match?.id, match?.content, match?.tags],
      [id, "Deploys go out on Tuesdays", ["ops"]],
    );
  },

  async "nothing in a query is syntax"(store) {
    await saveAll(store, "build-42 needs node.js", "Lunch is at noon");
    for (const query of [
      "build-42",
      "node.js?",
      'NOT "build (42*',
      "build:* & !'42 \\",
      "build'); --\0",
    ])
      assert.equal((await contentsFound(store, query))[0], "build-42 needs node.js", query);
    for (const query of ['"', ""]) assert.deepEqual(await store.search(query), []);
  },

  async "text comes back as it was saved"(store) {
    const memory = {
      content: " marker 'é' \"\\\" \0 数据库 🚀\r\n\t$1",
      tags: ['a"b\\%', "{x,y}", "NULL"],
    };
    await store.save(memory);
    const [match] = await store.search("marker", { tags: memory.tags });
    assert.deepEqual({ content: match?.content, tags: match?.tags }, memory);
  },

  async "scores lie between 0 and 1, the best comes first, and topK cuts the rest"(store) {
    await saveAll(
      store,
      "the staging port is open",
      ...Array.from({ length: 7 }, (_, at) => `port number ${at}`),
    );
    const matches = await store.search("staging port");
    assert.deepEqual([matches.length, matches[0]?.content], [5, "the staging port is open"]);
    const scores = matches.map(({ score }) => score);
    assert.deepEqual(
      scores,
      scores.filter((it) => it > 0 && it <= 1).sort((a, b) => b - a),
    );
    assert.equal((await store.search("port", { topK: 2 })).length, 2);
  },

  async "tags filter in any case, all at once, and before the best are chosen"(store) {
    await saveAll(
      store,
      ["a long note that names the port once", "Ops", "db"],
      ...Array.from({ length: 50 }, (_, at) => [`port port ${at}`, "ops"]),
    );
    assert.deepEqual(await contentsFound(store, "port", { tags: ["OPS", "db"], topK: 1 }), [
      "a long note that names the port once",
    ]);
    assert.deepEqual(await store.search("port", { tags: ["%"] }), []);
  },

  async "the same text is one memory, with the tags of all, also when saved at once"(store) {
    const saved = await Promise.all(
      ["a", "b", "c"].map((tag) => store.save({ content: "one text", tags: [tag] })),
    );
    assert.equal(new Set(saved.map(({ id }) => id)).size, 1);
    assert.deepEqual(
      (await store.search("text")).map(({ tags }) => tags.toSorted()),
      [["a", "b", "c"]],
    );
  },

  async "saves that are made at once are all kept"(store) {
    await Promise.all(
      Array.from({ length: 40 }, (_, at) => store.save({ content: `parallel note ${at}` })),
    );
    assert.equal((await store.search("parallel", { topK: 100 })).length, 40);
  },

  async "a save that has been cancelled leaves nothing"(store) {
    await assert.rejects(async () =>
      store.save({ content: "cancelled note" }, { signal: AbortSignal.abort() }),
    );
    assert.deepEqual(await store.search("cancelled note"), []);
  },
};

/** What the memory tools count on. `open` must give an empty store each time; closing it is left to you. */
export function memoryStoreTests(open: () => MemoryStore | Promise<MemoryStore>): StoreTest[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    run: async () => check(await open()),
  }));
}
