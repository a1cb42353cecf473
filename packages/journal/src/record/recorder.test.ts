import * as fs from "node:fs";
import { workspaceStateDir } from "@yantra/config";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeFolders, writeFiles } from "#support/folders";
import { treeOf, withJournal } from "#support/journal";
import { createMasker } from "./mask.js";

const folderOf = (ws) => `${workspaceStateDir(ws)}/journal`;

test("every call is recorded, refusals too, and the log can be filtered", async () => {
  const { registry, journal, write } = await withJournal();
  await write("d/a", "text", "s");
  const circle = {};
  circle.self = circle;
  await registry.executeAll([{ name: "read_file", input: { path: "../x" } }, { name: "nothing" }]);
  await registry.execute("read_file", circle);
  expect(await journal.log()).toEqual([
    {
      id: expect.stringMatching(/^\w{12}$/),
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      sessionId: "s",
      tool: "write_file",
      input: { path: "d/a", content: "text" },
      verdict: "allow",
      rule: "paths.granted",
      outcome: "ok",
      durationMs: expect.any(Number),
      changed: ["d/", "d/a"],
    },
    expect.objectContaining({
      verdict: "deny",
      rule: "paths.outside_workspace",
      outcome: "denied",
      changed: [],
    }),
    expect.objectContaining({ verdict: null, outcome: "unknown_tool" }),
    expect.objectContaining({ outcome: "invalid_input" }),
  ]);
  const filters = [
    { sessionId: "s" },
    { tool: "read_file" },
    { outcome: "error" },
    { changed: true },
    { limit: 2 },
    { since: new Date(Date.now() + 1e4) },
  ];
  expect(await Promise.all(filters.map(async (it) => (await journal.log(it)).length))).toEqual([
    1, 2, 3, 1, 2, 0,
  ]);
});

test.each([
  [{ url: "https://me:SECRET@a.test/?page=2&api_key=SECRET&access_token=SECRET" }, "page=2"],
  [{ headers: '{"X-Odd-Name": "SECRET", "Accept": "text/csv"}' }, "text/csv"],
  [{ headers: { Cookie: "SECRET" } }, "Cookie"],
  ['{"url": "x", "headers": {"X-Odd": "SECRET', "url"],
  [
    {
      command: "curl -H 'Authorization: Basic SECRET' -H \"x-api-key: SECRET\" -u me:SECRET a.test",
    },
    "a.test",
  ],
  [
    { command: 'GH_TOKEN=SECRET AWS_SECRET_ACCESS_KEY="a SECRET" run --password SECRET --verbose' },
    "--verbose",
  ],
  [{ body: '{"password": "SECRET", "user": "me"}', options: { apiKey: "SECRET" } }, "me"],
  [{ command: `echo ${"x".repeat(990)}passed-SECRET` }, "echo"],
  [{ content: 'password: "SECRET"\ntoken: \'SECRET\'\napi_key = "SECRET"\nport: 80' }, "port: 80"],
  [
    {
      command:
        "curl -H 'X-Session: SECRET' -H 'Accept: text/csv' -ume:SECRET -b sid=SECRET https://u:p#SECRET@a.test",
    },
    "text/csv",
  ],
])("credentials in input %# are masked", (input, kept) => {
  const text = JSON.stringify(createMasker(["passed-SECRET"])(input));
  expect(text).not.toMatch(/SECRET(?!_)|passed/);
  expect(text).toContain(kept);
});

test("a passed variable's value is masked, and a large input clipped", async () => {
  vi.stubEnv("APP_THING", "open-sesame");
  onTestFinished(vi.unstubAllEnvs);
  const { journal, write } = await withJournal({}, { tools: { shell: { pass_env: ["APP_*"] } } });
  await write("a", `open-sesame ${"x".repeat(1e6)}`);
  expect((await journal.log())[0].input.content).toMatch(/^\*\*\* x{996}… \(1000012 characters\)$/);
});

test("an entry that a kill cut short costs only itself", async () => {
  const { ws, journal, write } = await withJournal();
  await write("a", "");
  const [file] = fs.readdirSync(`${folderOf(ws)}/log`);
  fs.appendFileSync(`${folderOf(ws)}/log/${file}`, '\n{"id":"cut","ti');
  await write("b", "");
  expect((await journal.log()).flatMap(({ changed }) => changed)).toEqual(["a", "b"]);
});

test("contents are stored once, and the oldest go at the cap", async () => {
  const { ws, journal, write } = await withJournal({}, { journal: { max_bytes: 200_000 } });
  for (const name of ["a", "b", "c"]) await write(name, "x".repeat(10_000));
  expect((await journal.usage()).bytes).toBeLessThan(20_000);
  for (let at = 0; at < 60; at++) await write("a", String(at).padEnd(10_000));
  expect((await journal.usage()).bytes).toBeLessThan(230_000);
  await expect(
    journal.undo({ sessionId: "default", force: true, dryRun: true }),
  ).resolves.toBeDefined();
  await expect(
    journal.undo({ id: (await journal.log({ limit: 40 }))[0].id, force: true }),
  ).rejects.toMatchObject({ code: "expired" });
  await journal.undo();
  expect(fs.readFileSync(`${ws}/a`, "utf8").trim()).toBe("58");
});

test("history goes with age, but not what an unchanged file needs", async () => {
  const { ws, journal, sh, write } = await withJournal({ steady: "steady" });
  await sh("true");
  await write("a", "old");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 31 * 24 * 3600_000 });
  onTestFinished(vi.useRealTimers);
  await write("b", "new");
  expect((await journal.log()).map(({ changed }) => changed)).toEqual([["b"]]);
  expect(Object.values(treeOf(`${folderOf(ws)}/objects`))).not.toContain("600 old");
  await sh("rm steady");
  await journal.undo();
  expect(fs.readFileSync(`${ws}/steady`, "utf8")).toBe("steady");
});

test("a workspace that is too large gets one warning, and undo for the file tools", async () => {
  const { ws, journal, warnings, sh, write } = await withJournal(
    { big: "x".repeat(60_000) },
    { journal: { max_bytes: 100_000 } },
  );
  await write("a", "");
  await sh("touch b");
  await sh("touch c");
  expect(warnings).toEqual([expect.stringContaining("too large")]);
  expect((await journal.undo({ sessionId: "default" })).notCovered[0]).toContain("too large");
  expect(fs.readdirSync(ws)).toEqual(["b", "big", "c"]);
});

test("a state folder inside the workspace is neither readable nor part of its history", async () => {
  const { ws } = makeFolders({ a: "a" });
  vi.stubEnv("XDG_STATE_HOME", `${ws}/state`);
  onTestFinished(vi.unstubAllEnvs);
  const { registry, journal, sh } = await withJournal({}, {}, { workspace: ws });
  for (const name of ["b", "c"]) await sh(`touch ${name}`);
  expect((await journal.log()).map(({ changed }) => changed)).toEqual([["b"], ["c"]]);
  expect((await registry.execute("list_files", { path: "state/yantra" })).error.code).toBe(
    "denied",
  );
});

test("a journal of a newer format is left as it is, and calls still work", async () => {
  const { ws, journal, warnings, sh, write } = await withJournal();
  writeFiles(folderOf(ws), { format: "2\n" });
  await write("a", "");
  await sh("true");
  expect([fs.readdirSync(folderOf(ws)), warnings]).toEqual([
    ["format"],
    [expect.stringContaining("Upgrade Yantra")],
  ]);
  await expect(journal.undo()).rejects.toMatchObject({ code: "newer_format" });
});
