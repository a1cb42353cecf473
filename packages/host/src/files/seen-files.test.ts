import * as fs from "node:fs";
import { expect, test } from "vitest";
import { withTools } from "#support/tools";

const STEPS = {
  read: ({ output }) => output("read_file", { path: "f", limit: 1 }),
  "read a link": ({ ws, output }) => {
    fs.symlinkSync("f", `${ws}/link`);
    return output("read_file", { path: "link" });
  },
  write: ({ output }) => output("write_file", { path: "f", content: "a\nwritten" }),
  append: ({ output }) => output("write_file", { path: "f", content: "+", append: true }),
  edit: ({ output }) =>
    output("edit_file", { path: "f", edits: [{ old_text: "a\n", new_text: "a\nb" }] }),
  command: ({ output }) => output("shell_exec", { command: "cp other f" }),
  "idle command": ({ output }) => output("shell_exec", { command: "true" }),
  "other session": ({ registry }) =>
    registry.execute("write_file", { path: "f", content: "theirs" }, { sessionId: "other" }),
  "user saves": ({ ws }) => fs.writeFileSync(`${ws}/f`, "a\n2"),
  "user saves much": ({ ws }) => fs.appendFileSync(`${ws}/f`, "\nline".repeat(100_000)),
  "user touches": ({ ws }) => fs.utimesSync(`${ws}/f`, 1, 1),
  "user deletes": ({ ws }) => fs.rmSync(`${ws}/f`),
};

test.each([
  ["read, user saves", false],
  ["read a link, user saves", false],
  ["read, other session", false],
  ["read, write, user saves", false],
  ["read, user saves, edit", false],
  ["read, user saves, append", false],
  ["read, user saves, idle command", false],
  ["user saves much, read, user saves much", false],
  ["user saves", true],
  ["read, user saves, read", true],
  ["read, write, edit, append, command", true],
  ["user saves much, read, edit, append", true],
  ["read, user touches", true],
  ["read, user deletes", true],
])("after %s, overwriting is allowed: %s", async (steps, isAllowed) => {
  const tools = await withTools({ f: "a\n1", other: "copied" });
  for (const step of steps.split(", ")) await STEPS[step](tools);
  const { error } = await tools.registry.execute("write_file", { path: "f", content: "mine" });
  expect(error?.message).toEqual(isAllowed ? undefined : expect.stringContaining("Read it again"));
  expect(fs.readFileSync(`${tools.ws}/f`, "utf8") === "mine").toBe(isAllowed);
});
