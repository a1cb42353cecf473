import * as fs from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeFolders, writeFiles } from "#support/folders";
import { journalFolderOf, withJournal } from "#support/journal";
import { createMasker } from "./mask.js";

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
  const [file] = fs.readdirSync(`${journalFolderOf(ws)}/log`);
  fs.appendFileSync(`${journalFolderOf(ws)}/log/${file}`, '\n{"id":"cut","ti');
  await write("b", "");
  expect((await journal.log()).flatMap(({ changed }) => changed)).toEqual(["a", "b"]);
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
  writeFiles(journalFolderOf(ws), { format: "3\n" });
  await write("a", "");
  await sh("true");
  expect([fs.readdirSync(journalFolderOf(ws)), warnings]).toEqual([
    ["format"],
    [expect.stringContaining("Upgrade Yantra")],
  ]);
  await expect(journal.undo()).rejects.toMatchObject({ code: "newer_format" });
});
