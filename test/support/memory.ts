import { openMemoryStore } from "@yantra/memory";
import { onTestFinished } from "vitest";
import { makeFolders } from "./folders.js";
import { serve } from "./servers.js";

/** A store that lasts for one test. Each note is a text, or a text and its tags. */
export async function withStore(notes = [], options = {}) {
  const path = options.path ?? `${makeFolders().root}/state/memory.db`;
  const warnings = [];
  const store = await openMemoryStore({ onWarning: (it) => warnings.push(it), ...options, path });
  onTestFinished(store.close);
  for (const [content, ...tags] of notes.map((note) => [note].flat())) {
    await store.save({ content, tags });
  }
  const find = async (query, more) => (await store.search(query, more)).map((it) => it.content);
  return { store, path, warnings, find };
}

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

/** The words of each line mean the same, and have nothing to do with those of another. */
export const TOPICS = [
  ["car", "automobile"],
  ["dog", "puppy"],
  ["tea", "chai"],
];

export function topicVector(text) {
  const words = text.toLowerCase().split(/\W+/);
  return TOPICS.map((topic) => words.filter((word) => topic.includes(word)).length);
}

export function topicEmbedder(model = "topics", vectorOf = topicVector) {
  const seen = [];
  async function embed(texts) {
    seen.push(...texts);
    return texts.map(vectorOf);
  }
  return { model, embed, seen };
}

/** An endpoint like OpenAI's, which answers in reverse order. `fault` may answer in its place. */
export async function serveEmbeddings(fault = () => false) {
  const server = await serve((_request, response) => {
    const { input } = JSON.parse(server.seen.requests.at(-1).body);
    if (fault(response, input)) return;
    const data = input.map((text, index) => ({ index, embedding: topicVector(text) }));
    response.end(JSON.stringify({ data: data.reverse() }));
  });
  return { ...server, baseUrl: `${server.url}/v1` };
}
