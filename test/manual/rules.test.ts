import { expect, test } from "vitest";
import { readPage } from "#support/pages";
import { runPage } from "#support/run-page";
import { needSandbox } from "#support/sandbox";
import { isSetting } from "../../packages/config/src/setting.js";
import { SETTINGS } from "../../packages/config/src/settings.js";
import { DEFAULT_ALLOW, DEFAULT_DENY } from "../../packages/policy/src/shell/default-lists.js";

const SLOW = { timeout: 120_000 };

const rowsOf = (text) => (text.match(/^\|.*/gm) ?? []).map((row) => row.split(/ ?\| ?/).slice(1));
const codeIn = (cell) => cell.match(/(?<=`)[^`,]+(?=`)/g) ?? [];

function settingsIn(table, path = []) {
  return Object.entries(table).flatMap(([key, node]) => {
    const here = [...path, key === "*" ? "NAME" : key];
    // A plugin's options are its own to name.
    const name = here.join(".").replace("NAME.NAME", "NAME");
    return isSetting(node) ? [[name, node]] : settingsIn(node, here);
  });
}

/** Each setting on the page, with the cell that gives its default, if its row has one. */
function documentedSettings() {
  const section = /^## Settings$(.*?)^## /ms.exec(readPage("docs/reference/configuration.md"))[1];
  const [single, tables] = section.split("### Settings that a guide describes").map(rowsOf);
  return new Map([
    ...single.flatMap(([keys, shown]) => codeIn(keys).map((key) => [key, shown])),
    ...tables.flatMap(([table, , keys]) => codeIn(keys).map((it) => [`${codeIn(table)}.${it}`])),
  ]);
}

test("the configuration's reference names every setting, and no other", () => {
  const declared = settingsIn(SETTINGS).map(([name]) => name);
  expect([...documentedSettings().keys()].sort()).toEqual(declared.sort());
});

test("the configuration's reference gives the defaults that are declared", () => {
  const shown = documentedSettings();
  // The turn's timeout counts only where the user sets it.
  const withDefaults = settingsIn(SETTINGS).filter(
    ([name, setting]) =>
      "default" in setting && shown.get(name) && name !== "runtime.turn_timeout_secs",
  );
  expect(withDefaults.map(([name]) => [name, shown.get(name).replace(/`| \(.*/g, "")])).toEqual(
    withDefaults.map(([name, setting]) => [name, JSON.stringify(setting.default)]),
  );
});

test("the policy's reference gives the default command lists", () => {
  const rows = rowsOf(readPage("docs/reference/policy.md"));
  const listed = (list) =>
    rows.filter(([name]) => name === `\`${list}\``).flatMap(([, it]) => codeIn(it)[0].split(" "));
  expect([listed("allow"), listed("deny")]).toEqual([DEFAULT_ALLOW, DEFAULT_DENY]);
});

test("the configuration's reference shows an error, an agent and trust", SLOW, async () => {
  await runPage("docs/reference/configuration.md", { env: { YANTRA__SANDBOX__MODE: "off" } });
});

test("the policy's reference shows real verdicts", SLOW, async () => {
  await runPage("docs/reference/policy.md", { env: { YANTRA__SANDBOX__MODE: "off" } });
});

test("the page on security shows what the sandbox hides and undoes", SLOW, async (context) => {
  await needSandbox(context);
  await runPage("docs/concepts/security.md", {
    before: { "yantra doctor": ({ sh }) => sh("git init -q; echo Private >../diary.txt") },
  });
});
