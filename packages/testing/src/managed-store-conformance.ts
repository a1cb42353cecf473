import assert from "node:assert/strict";
import type { ManagedMemoryStore } from "@yantra/core";
import { contentsFound, memoryStoreTests, type StoreTest, saveAll } from "./store-conformance.js";

interface StoreOptions {
  readonly embedder?: {
    readonly model: string;
    embed(texts: readonly string[]): Promise<number[][]>;
  };
  readonly onWarning?: (message: string) => void;
}

type Open = (options?: StoreOptions) => Promise<ManagedMemoryStore>;

/** To this model, the words of each pair mean the same. */
const embed = async (texts: readonly string[]): Promise<number[][]> =>
  texts.map((text) =>
    [/car|automobile/, /dog|puppy/, /tea|chai/].map((topic) => (topic.test(text) ? 0.3 : 0.01)),
  );
const embedder = { model: "topics", embed };

async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

const CHECKS: Readonly<Record<string, (open: Open) => Promise<void>>> = {
  async "it lists the newest first, and by tag"(open) {
    const store = await open();
    await saveAll(store, ["a", "x"], "b", ["c", "x"]);
    const listed = async (tags: string[]): Promise<string> =>
      (await collect(store.list({ tags }))).map(({ content }) => content).join();
    assert.deepEqual([await listed([]), await listed(["X"])], ["c,b,a", "c,a"]);
  },

  async "what is forgotten is gone, and can be saved anew"(open) {
    const store = await open({ embedder });
    const { id } = await store.save({ content: "my car" });
    assert.deepEqual([await store.forget(id), await store.forget(id)], [true, false]);
    assert.deepEqual([await store.search("car"), await collect(store.export())], [[], []]);
    assert.notEqual((await store.save({ content: "my car" })).id, id);
  },

  async "a memory that no store should take is refused"(open) {
    const store = await open();
    for (const content of [" ", "a".repeat(65_537), "\ud800"])
      await assert.rejects(store.save({ content }), { code: "invalid_input" });
  },

  async "an export imports whole, and twice is as once"(open) {
    const [from, to] = [await open({ embedder }), await open({ embedder })];
    await saveAll(from, ["my car", "Things"], "a dog");
    await from.import([
      { content: "old tea", id: "mine", source: "wiki", createdAt: "1969-07-20T20:17:40.123Z" },
    ]);
    const records = await collect(from.export());
    assert.deepEqual(await to.import(records), { added: 3, merged: 0 });
    assert.deepEqual(await to.import(from.export()), { added: 0, merged: 3 });
    assert.deepEqual(await collect(to.export()), records);
    assert.equal((await contentsFound(to, "automobile"))[0], "my car");
  },

  async "an import with a bad record names it, and takes none"(open) {
    const store = await open();
    await saveAll(store, "old");
    const before = await collect(store.export());
    const sound = Array.from({ length: 300 }, (_, at) => ({ content: `new ${at}`, id: `id${at}` }));
    for (const bad of [{ content: "" }, { content: "other", id: "id0" }])
      await assert.rejects(store.import([{ content: "old", tags: ["t"] }, ...sound, bad]), {
        index: 301,
      });
    assert.deepEqual([await collect(store.export()), await store.search("new")], [before, []]);
  },

  async "with an embedder it finds by meaning, within the tags too"(open) {
    const store = await open({ embedder });
    await saveAll(store, "my car", ["a dog", "home"], ["a car, a dog and tea", "home"]);
    assert.equal((await contentsFound(store, "automobile"))[0], "my car");
    assert.equal(
      (await contentsFound(store, "automobile", { tags: ["home"] }))[0],
      "a car, a dog and tea",
    );
  },

  async "an embedder that is down loses nothing, and a reindex fills the gap"(open) {
    let isDown = true;
    const flaky = {
      model: "topics",
      embed: (texts: readonly string[]) =>
        isDown ? Promise.reject(new Error("Down.")) : embed(texts),
    };
    const store = await open({ embedder: flaky, onWarning: () => {} });
    await saveAll(store, "my car");
    assert.deepEqual(await contentsFound(store, "car"), ["my car"]);
    isDown = false;
    assert.deepEqual(await store.reindex(), { embedded: 1, refused: [] });
    assert.deepEqual(
      [await contentsFound(store, "automobile"), (await store.reindex()).embedded],
      [["my car"], 0],
    );
  },

  async "once it is closed it takes no save"(open) {
    const store = await open();
    await store.close();
    await assert.rejects(store.save({ content: "late" }));
  },
};

/** Those of `memoryStoreTests`, and what the commands count on. `open` must give an empty store each time. */
export function managedMemoryStoreTests(
  open: (options: StoreOptions) => Promise<ManagedMemoryStore>,
): StoreTest[] {
  const own = Object.entries(CHECKS).map(([name, check]) => ({
    name,
    run: () => check((options = {}) => open(options)),
  }));
  return [...memoryStoreTests(() => open({})), ...own];
}
