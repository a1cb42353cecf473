import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { makeFolders } from "#support/folders";
import { collect, topicEmbedder, withStore } from "#support/memory";

const SAVER = `
  const { openMemoryStore } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
  const [path, name, count] = process.argv.slice(1);
  const embedder = { model: "topics", embed: async (texts) => texts.map(() => [1, 0, 0]) };
  const store = await openMemoryStore({ path, embedder });
  for (let n = 0; n < count; n++) {
    await store.save({ content: "shared", tags: [name] });
    console.log((await store.save({ content: name + " " + n })).id);
  }
  setInterval(() => {}, 1000);`;

/** Starts a process that saves `count` notes, and kills it once it has acknowledged `killAt`. */
async function saveUntilKilled(path, name, count, killAt) {
  const child = spawn(process.execPath, ["--input-type=module", "-e", SAVER, path, name, count], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => child.kill());
  const exited = once(child, "exit");
  const ids = [];
  for await (const id of createInterface(child.stdout)) {
    if (ids.push(id) === killAt) child.kill("SIGKILL");
  }
  expect(await exited).toEqual([null, "SIGKILL"]);
  return ids;
}

test("two processes save 15 notes each and are killed: a third sees all 30, with vectors", async () => {
  const { path, find } = await withStore([], { embedder: topicEmbedder() });
  expect(await find("automobile")).toEqual([]);
  await Promise.all(["one", "two"].map((name) => saveUntilKilled(path, name, 15, 15)));
  const found = await find("automobile", { topK: 99 });
  expect(found.filter((content) => content !== "shared")).toHaveLength(30);
});

test("processes that make one file at once, and are killed in mid-save, lose nothing", async () => {
  const path = `${makeFolders().ws}/new/memory.db`;
  const names = ["a", "b", "c", "d", "e", "f"];
  const acknowledged = await Promise.all(
    names.map((name, at) => saveUntilKilled(path, name, 100_000, 10 + 7 * at)),
  );
  const memories = await collect((await withStore([], { path })).store.list());
  expect(memories.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged.flat()));
  const shared = memories.filter(({ content }) => content === "shared");
  expect(shared.map(({ tags }) => tags.toSorted())).toEqual([names]);
});
