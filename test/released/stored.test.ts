import * as fs from "node:fs";
import { expect, test } from "vitest";
import { fixture, jsonLines, newUser, ROOT, read, scriptedModel, write } from "./harness.js";

const STORE = `${ROOT}packages/memory/fixtures/format-1.db`;
const EXPORT = `${ROOT}packages/memory/fixtures/format-1.jsonl`;
const RECORDS = jsonLines(read(EXPORT)).map(({ version: _, ...rest }) => rest);
const copy = (from, to) => fs.cpSync(from, to, { recursive: true });
const modeOf = (path) => fs.statSync(path).mode & 0o777;

test("the SQLite store is found in the state folder, opens whole, and is usable", async () => {
  const { state, ok, program } = newUser();
  copy(STORE, `${state}/memory.db`);
  expect(jsonLines(await ok("memory export"))).toMatchObject(RECORDS);
  await program("memory", `${state}/memory.db`, EXPORT);
});

test("the state folder follows XDG_STATE_HOME, and the workspace's real path", async () => {
  const { home, ws, env, hash, ok } = newUser();
  env.XDG_STATE_HOME = `${home}/elsewhere`;
  copy(STORE, `${home}/elsewhere/yantra/workspaces/${hash}/memory.db`);
  fs.symlinkSync(ws, `${home}/link`);
  expect(jsonLines(await ok(["-w", `${home}/link`, "memory", "export"]))).toMatchObject(RECORDS);
});

test("an export is imported whole", async () => {
  const { ok, json } = newUser();
  expect(await json(["memory", "import", EXPORT])).toMatchObject({ added: 4, merged: 0 });
  expect(jsonLines(await ok("memory export"))).toMatchObject(RECORDS);
});

function withJournal(name, files) {
  // The fixtures only get older, and must not be cleared away for that.
  const user = newUser(files, { YANTRA__JOURNAL__MAX_AGE_DAYS: "36500" });
  for (const path of Object.keys(files)) fs.chmodSync(`${user.ws}/${path}`, 0o644);
  copy(fixture(name), `${user.state}/journal`);
  return user;
}

test("the journal opens whole, takes more calls, and is undone and redone", async () => {
  const files = {
    "notes.txt": "one\ntwö\n",
    "src/app.js": "export {};\n",
    "bin/run.sh": "echo hi\n",
  };
  const { ws, ok, json } = withJournal("journal", files);
  const modes = { src: 0o755, bin: 0o700, "bin/run.sh": 0o755 };
  for (const [path, mode] of Object.entries(modes)) fs.chmodSync(`${ws}/${path}`, mode);
  fs.symlinkSync("bin/run.sh", `${ws}/start`);
  const log = jsonLines(read(fixture("journal.log.jsonl")));
  expect(jsonLines(await ok("log --json"))).toMatchObject(log);
  expect(await ok(`diff ${log[1].id}`)).toContain(" one\n-two\n+twö\n");
  await ok("redo");
  expect(read(`${ws}/extra.txt`)).toBe("extra\n");

  // The stored snapshot lacks extra.txt, which must not pass for this command's work.
  await ok(["call", "shell_exec", "command=touch later"]);
  expect((await json("undo")).files).toMatchObject([{ path: "later", action: "delete" }]);

  for (const session of ["third", "second", "first"]) await ok(`undo --session ${session}`);
  const tree = fs.readdirSync(ws, { recursive: true }).sort();
  expect(tree).toEqual(["notes.txt", "old", "old/gone.txt", "run.sh"]);
  const contents = ["notes.txt", "old/gone.txt", "run.sh"].map((it) => read(`${ws}/${it}`));
  expect(contents).toEqual(["one\ntwo\n", "gone\n", "echo hi\n"]);
  expect([modeOf(`${ws}/old`), modeOf(`${ws}/run.sh`)]).toEqual([0o755, 0o644]);
  await ok("redo --session second --yes");
  expect(fs.readlinkSync(`${ws}/start`)).toBe("bin/run.sh");
  expect([modeOf(`${ws}/bin`), modeOf(`${ws}/bin/run.sh`)]).toEqual([0o700, 0o755]);
});

test.each([
  ["--continue", "old a\nold b\n", "redo", "new a\nnew b\n"],
  ["--abort", "new a\nnew b\n", "undo", "new a\nold b\n"],
])("an interrupted undo is ended by %s", async (flag, ended, next, afterNext) => {
  const files = { "a.txt": "old a\n", "docs/b.txt": "new b\n" };
  const { ws, ok, code } = withJournal("journal-interrupted", files);
  const both = () => read(`${ws}/a.txt`) + read(`${ws}/docs/b.txt`);
  expect(await code("undo")).toBe(1);
  await ok(`undo ${flag}`);
  expect(both()).toBe(ended);
  await ok(next);
  expect(both()).toBe(afterNext);
});

test("a conversation is resumed whole, in its session, and goes on", async () => {
  const { requests, variables } = await scriptedModel("Still 8080.", "Yes.");
  const { state, ok } = newUser({}, variables);
  copy(fixture("conversations"), `${state}/conversations`);
  const conversationId = fs.readdirSync(fixture("conversations"))[0].replace(".jsonl", "");
  const events = jsonLines(
    await ok(`run Now? --json --model local/small --resume ${conversationId}`),
  );
  expect(events[0]).toMatchObject({ type: "start", conversationId, sessionId: "review" });
  expect(await ok("run Sure? --model local/small --resume")).toBe("Yes.\n");
  expect(requests[1].messages.filter(({ role }) => role !== "system")).toMatchObject([
    { role: "user", content: "Which port is it?" },
    { tool_calls: [{ id: "saved_1", function: { arguments: '{"path":"notes.txt"}' } }] },
    { tool_call_id: "saved_1", content: "     1\tThe port is 8080.\n" },
    { tool_calls: [{ id: "saved_2", function: { name: "read_file" } }] },
    { tool_call_id: "saved_2", content: expect.stringContaining("paths.outside_workspace") },
    ...["It is 8080.", "Now?", "Still 8080.", "Sure?"].map((content) => ({ content })),
  ]);
});

test("the trust record covers each setting that it was given for, and no other value", async () => {
  const toml = read(fixture("every-setting.toml"));
  const { ws, app, state, script } = newUser({ "yantra.toml": toml });
  const load = () => script(`${app}/settings.mjs`);
  await expect(load()).rejects.toThrow("ConfigError");
  write(state, { "trust.json": read(fixture("trust.json")).replace("/tmp/project", ws) });
  expect(JSON.parse(await load())).toMatchObject(JSON.parse(read(fixture("every-setting.json"))));
  write(ws, { "yantra.toml": toml.replace('"just"', '"other"') });
  await expect(load()).rejects.toThrow("ConfigError");
});
