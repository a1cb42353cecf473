// Opens a store that holds the records of an export, in a file or at a URL.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { openMemoryStore } from "@yantra/memory";
import { openPostgresMemoryStore } from "@yantra/memory-postgres";
import { collect, like } from "./like.mjs";

const [place, exported] = process.argv.slice(2);
const lines = readFileSync(exported, "utf8").trim().split("\n");
const records = lines.map((line) => JSON.parse(line)).map(({ version: _, ...rest }) => rest);
const embed = async (texts) => texts.map((it) => (it === "automobile" ? [1, 0, 0] : [0, 1, 0]));
const open = (options) =>
  place.startsWith("postgres:")
    ? openPostgresMemoryStore({ url: place, namespace: "fixture", ...options })
    : openMemoryStore({ path: place, ...options });

const store = await open();
like(await collect(store.export()), records);
for (const [at, query] of ["buy malmo", "什么时候备份", "user profile", "пароль"].entries())
  like(await store.search(query, { topK: 1 }), [{ id: records[at].id }]);
like(await store.search("", { tags: ["HOME"] }), [{ id: records[0].id }]);
like(await store.save({ content: records[1].content }), { id: records[1].id });
const added = await store.save({ content: "A newer note" });
like(await store.search("newer"), [{ id: added.id }]);
assert.equal(await store.forget(records[3].id), true);
like(await store.search("пароль"), []);
await store.close();

const byMeaning = await open({ embedder: { model: "topics", embed } });
like(await byMeaning.search("automobile", { topK: 1 }), [{ id: records[0].id }]);
await byMeaning.close();
console.log("done");
