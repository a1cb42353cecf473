import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { withStore } from "#support/memory";
import { serve } from "#support/servers";
import { needTransformers, writeTinyModel } from "#support/tiny-model";
import { createLocalEmbedder } from "./local.js";

test("runs a model from a folder, and averages over the tokens without the padding", async (context) => {
  needTransformers(context);
  const embedder = createLocalEmbedder({ model: writeTinyModel(makeFolders().ws) });
  const texts = ["Puppy", "car tea tea tea", ...Array(20).fill("chai")];
  expect(await embedder.embed(texts)).toEqual([
    [0, 1, 0],
    [0.25, 0, 0.75],
    ...Array(20).fill([0, 0, 1]),
  ]);
});

test("downloads a model by its name once, and needs no hub after that", async (context) => {
  needTransformers(context);
  const { ws, outside: cacheDir } = makeFolders();
  writeTinyModel(`${ws}/acme/tiny/resolve/main`);
  const hub = await serve(({ url }, response) => {
    if (existsSync(ws + url)) response.end(readFileSync(ws + url));
    else response.writeHead(404).end();
  });
  (await import("@huggingface/transformers")).env.remoteHost = hub.url;
  const embed = () => createLocalEmbedder({ model: "acme/tiny", cacheDir }).embed(["car"]);
  expect(await embed()).toEqual([[1, 0, 0]]);
  expect(hub.seen.requests.splice(0)).not.toEqual([]);
  expect(await embed()).toEqual([[1, 0, 0]]);
  expect(hub.seen.requests).toEqual([]);
});

test("lets a store find by meaning, also in a text longer than the model takes", async (context) => {
  needTransformers(context);
  const embedder = createLocalEmbedder({ model: writeTinyModel(makeFolders().ws) });
  const long = `My car ${"rattles ".repeat(500)}`;
  const { find, warnings } = await withStore([long, "The dog barks"], { embedder });
  expect(await find("automobile")).toEqual([long]);
  expect(warnings).toEqual([]);
});

test("says when a folder holds no model, and tries it again later", async (context) => {
  const { ws } = makeFolders();
  const embedder = createLocalEmbedder({ model: `./${relative(".", ws)}` });
  await expect(embedder.embed(["car"])).rejects.toThrow(`${ws} is not a model's folder`);
  needTransformers(context);
  writeTinyModel(ws);
  expect(await embedder.embed(["car"])).toEqual([[1, 0, 0]]);
});
