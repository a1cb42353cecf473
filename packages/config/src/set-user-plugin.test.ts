import { lstatSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { makeFolders, writeFiles } from "#support/folders";
import { setUserPlugin } from "./set-user-plugin.js";

function withConfig(text) {
  const { root } = makeFolders();
  vi.stubEnv("XDG_CONFIG_HOME", root);
  if (text !== undefined) writeFiles(root, { "yantra/config.toml": text });
  return { root, read: () => readFileSync(`${root}/yantra/config.toml`, "utf8") };
}

test.each([
  [undefined, 'plugins = ["p"]\n'],
  ["# Mine", '# Mine\nplugins = ["p"]\n'],
  ['model = "a/b" # why\n\n[tools]\n', 'model = "a/b" # why\nplugins = ["p"]\n\n[tools]\n'],
  ["# Mine\n\n# Limits\n[tools]\n", '# Mine\n\nplugins = ["p"]\n\n# Limits\n[tools]\n'],
  ["#:schema x\n[tools]\n", '#:schema x\nplugins = ["p"]\n\n[tools]\n'],
  ["[tools]\r\nask = []\r\n", 'plugins = ["p"]\r\n\r\n[tools]\r\nask = []\r\n'],
])("a list is added to %j", async (before, after) => {
  const { read } = withConfig(before);
  expect(await setUserPlugin("p", true)).toBe(true);
  expect(await setUserPlugin("p", true)).toBe(false);
  expect(read()).toBe(after);
});

test.each([
  ["plugins = [] # none\n", 'plugins = ["p"] # none\n'],
  ["plugins = ['a']\n", "plugins = ['a', \"p\"]\n"],
  ['plugins = [\n  "a", # first\n]\n', 'plugins = [\n  "a", # first\n  "p",\n]\n'],
  ['plugins = [\n  "a" # first\n]\n', 'plugins = [\n  "a", # first\n  "p"\n]\n'],
])("a name joins %j, and leaves it as it was", async (before, after) => {
  const { read } = withConfig(before);
  await setUserPlugin("p", true);
  expect(read()).toBe(after);
  await setUserPlugin("p", false);
  expect(read()).toBe(before);
});

test("a config that is a symlink stays one", async () => {
  const { root, read } = withConfig();
  writeFiles(root, { "dotfiles/yantra.toml": "" });
  mkdirSync(`${root}/yantra`);
  symlinkSync(`${root}/dotfiles/yantra.toml`, `${root}/yantra/config.toml`);
  await setUserPlugin("p", true);
  expect(read()).toBe('plugins = ["p"]\n');
  expect(lstatSync(`${root}/yantra/config.toml`).isSymbolicLink()).toBe(true);
});

test("a file that cannot be parsed is left alone", async () => {
  const { read } = withConfig("plugins = [");
  await expect(setUserPlugin("p", true)).rejects.toThrow(/config\.toml: line 1/);
  expect(read()).toBe("plugins = [");
});
