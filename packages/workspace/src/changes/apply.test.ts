import * as fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { CANARY, makeFolders } from "#support/folders";
import { withLockedFile } from "../disk/locked-file.js";
import { applyChanges } from "./apply.js";
import { stateAt } from "./state.js";

/** Changes each file from "old" to "new". A text is its own hash. */
async function setUp(paths) {
  const { ws, outside } = makeFolders(Object.fromEntries(paths.map((path) => [path, "old"])));
  const look = (path) =>
    stateAt(`${ws}/${path}`, ({ fd }) => ({ hash: fs.readFileSync(fd, "utf8") }));
  const before = await look(paths[0]);
  const changes = paths.map((path) => ({ path, before, after: { ...before, hash: "new" } }));
  return {
    ws,
    outside,
    texts: () => paths.map((path) => fs.readFileSync(`${ws}/${path}`, "utf8")),
    apply: (contentOf = Buffer.from) =>
      applyChanges(changes, { workspaceDir: ws, look, contentOf }),
  };
}

test("a file that is saved after the plan keeps that, and the other files go back", async () => {
  const { ws, apply, texts } = await setUp(["a", "b", "c"]);
  fs.writeFileSync(`${ws}/b`, "the user's");
  expect(await apply()).toBe("b");
  expect(texts()).toEqual(["old", "the user's", "old"]);
});

test("so does one that is saved while its replacement is being written", async () => {
  const { ws, apply, texts } = await setUp(["a"]);
  function contentOf(hash) {
    fs.writeFileSync(`${ws}/a`, "the user's");
    return Buffer.from(hash);
  }
  expect(await apply(contentOf)).toBe("a");
  expect([texts(), fs.readdirSync(ws)]).toEqual([["the user's"], ["a"]]);
});

test("it waits for a file tool's write, and then sees it", async () => {
  const { ws, apply, texts } = await setUp(["a"]);
  const writing = withLockedFile(`${ws}/a`, {}, async ({ path }) => {
    await setTimeout(50);
    expect(texts()).toEqual(["old"]);
    fs.writeFileSync(path, "a tool's");
  });
  expect(await apply()).toBe("a");
  await writing;
  expect(texts()).toEqual(["a tool's"]);
});

test("a folder that has become a symlink is not written through", async () => {
  const { ws, outside, apply } = await setUp(["d/secret.txt"]);
  fs.rmSync(`${ws}/d`, { recursive: true });
  fs.symlinkSync(outside, `${ws}/d`);
  expect(await apply()).toBe("d/secret.txt");
  expect(fs.readFileSync(`${outside}/secret.txt`, "utf8")).toBe(CANARY);
});
