import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { fixture, jsonLines, newUser, read, scriptedModel, write } from "./harness.js";

const LINE = "     1\tx\n";
const READ = { name: "read_file", input: { path: "a" } };
const OUTSIDE = { name: "read_file", input: { path: "../a" } };
const COMMANDS = Object.entries(JSON.parse(read(fixture("commands.json"))));

test.each(COMMANDS)("`yantra %s` has its flags and their choices", async (command, words) => {
  const help = await newUser().ok(`${command} --help`.trim());
  expect(help).toContain(`yantra ${command}`);
  expect(help.match(/[\w-]+/g)).toEqual(expect.arrayContaining(words));
});

test("each tool takes the parameters that it took, and requires no more", async () => {
  const offered = await newUser().json("tools");
  for (const [name, released] of Object.entries(JSON.parse(read(fixture("tools.json"))))) {
    const takes = (now, then, place) => {
      expect([now?.type].flat(), place).toContain(then.type);
      expect(then.required ?? [], place).toEqual(expect.arrayContaining(now.required ?? []));
      if (now.enum) expect(now.enum, place).toEqual(expect.arrayContaining(then.enum));
      if (then.items) takes(now.items, then.items, place);
      for (const key in then.properties)
        takes(now.properties[key], then.properties[key], `${place}.${key}`);
    };
    takes(offered.find((it) => it.name === name)?.parameters, released, name);
  }
});

test.each([
  [0, "--version"],
  [0, "call shell_exec command=false"],
  [1, "call read_file path=absent"],
  [1, "undo"],
  [1, "memory forget absent"],
  [2, "call absent"],
  [2, "call read_file"],
  [2, "--no-such-flag"],
  [2, "--config wrong.toml tools"],
  [2, "run task"],
  [3, "call read_file path=../a"],
  [3, "check shell_exec command=sudo"],
  [3, "--profile read-only call write_file path=a content=x"],
  [3, "--config agent.toml --agent reader call list_files path=."],
])("the exit code is %i for `yantra %s`", async (expected, line) => {
  const files = { "wrong.toml": "no_such_key = 1", "agent.toml": 'agents.reader.tools = ["glob"]' };
  expect(await newUser(files).code(line)).toBe(expected);
});

test("the exit code is 130 after an interrupt", async () => {
  const { ws, start, finish } = newUser({}, { YANTRA__TOOLS__SHELL__ALLOW_OPERATORS: "true" });
  const child = start(["call", "shell_exec", "command=touch started; sleep 50"]);
  const finished = finish(child);
  await expect.poll(() => existsSync(`${ws}/started`), { timeout: 30_000 }).toBe(true);
  child.kill("SIGINT");
  expect((await finished).code).toBe(130);
});

test("call, batch and check take their forms of input", async () => {
  const { ok, json } = newUser({
    a: "x\n",
    "turn.json": JSON.stringify([{ id: "1", ...READ }, OUTSIDE]),
  });
  expect(await ok('call read_file {"path":"a"}')).toBe(LINE);
  expect(await json("call read_file -", '{"path":"a"}')).toMatchObject({ ok: true, output: LINE });
  const results = [
    { id: "1", output: LINE },
    { ok: false, error: { code: "denied" } },
  ];
  expect(await json("batch turn.json")).toMatchObject(results);
  const verdicts = await ok(
    "check - --json",
    `${JSON.stringify(READ)}\n${JSON.stringify(OUTSIDE)}`,
  );
  expect(jsonLines(verdicts)).toMatchObject([
    { verdict: "allow" },
    { verdict: "deny", rule: "paths.outside_workspace" },
  ]);
});

const CALLED = { name: "read_file", arguments: '{"path":"a"}' };
test.each([
  [
    "openai",
    "parameters",
    { role: "assistant", tool_calls: [{ id: "1", function: CALLED }] },
    { role: "tool", tool_call_id: "1", content: LINE },
  ],
  [
    "openai-responses",
    "parameters",
    { output: [{ type: "function_call", call_id: "1", ...CALLED }] },
    { type: "function_call_output", call_id: "1", output: LINE },
  ],
  [
    "anthropic",
    "input_schema",
    { role: "assistant", content: [{ type: "tool_use", id: "1", ...READ }] },
    { role: "user", content: [{ tool_use_id: "1", content: LINE }] },
  ],
  [
    "gemini",
    "parametersJsonSchema",
    { role: "model", parts: [{ functionCall: { name: READ.name, args: READ.input } }] },
    { role: "user", parts: [{ functionResponse: { response: { output: LINE } } }] },
  ],
])("tools and batch speak the format %s", async (format, key, reply, answer) => {
  const { ok } = newUser({ a: "x\n" });
  expect(await ok(`tools --format ${format}`)).toContain(`"${key}"`);
  expect(JSON.parse(await ok(`batch - --format ${format}`, JSON.stringify(reply)))).toMatchObject([
    answer,
  ]);
});

test("the log is filtered, and an undo is refused over a later change", async () => {
  const { ws, ok, code } = newUser();
  await ok("--session s call write_file path=a content=x");
  await ok("batch -", JSON.stringify([OUTSIDE]));
  const tools = async (flags) => jsonLines(await ok(`log --json ${flags}`)).map((it) => it.tool);
  for (const flags of ["--session s", "--tool write_file", "--changed", "--outcome ok --since 1d"])
    expect(await tools(flags)).toEqual(["write_file"]);
  expect(await tools("--limit 1")).toEqual(["read_file"]);
  write(ws, { a: "mine" });
  expect([await code("undo"), await code("undo --force --dry-run")]).toEqual([1, 0]);
  expect(read(`${ws}/a`)).toBe("mine");
  await ok("undo --force");
  expect(existsSync(`${ws}/a`)).toBe(false);
});

test("memories are saved, found, listed and forgotten", async () => {
  const { ok, json } = newUser();
  const { id } = await json("memory save Deploys go out on Tuesdays --tag ops");
  await ok("memory save -", "Deploys need a key");
  expect(await json("memory search deploy -t ops")).toMatchObject([{ id, tags: ["ops"] }]);
  expect(await json("memory list -n 1")).toMatchObject([{ content: "Deploys need a key" }]);
  await ok(`memory forget ${id}`);
  expect(await json("memory search tuesday")).toEqual([]);
});

test("a plugin loads once it is trusted, and the layers of settings add up", async () => {
  const toml = 'plugins = ["../app/plugin.mjs"]\nplugin_options.notes.file = "NOTES"\n';
  const { home, ws, env, ok, json, code } = newUser({ "yantra.toml": toml });
  expect(await code("call add_note text=hi")).toBe(2);
  await ok("trust");
  await ok("call add_note text=hi");
  expect(read(`${ws}/NOTES`)).toBe("hi");
  write(home, { ".config/yantra/config.toml": 'policy.paths.deny = ["a"]' });
  env.YANTRA__POLICY__PATHS__DENY = "b,c";
  for (const path of ["a", "c"]) expect(await code(`check read_file path=${path}`)).toBe(3);
  expect(await json("check read_file path=NOTES")).toMatchObject({ verdict: "allow" });
});

test("init, doctor and plugin new do their work", async () => {
  const { ws, ok, json, run } = newUser();
  const file = `${ws}/yantra.toml`;
  expect(await json("init --profile strict")).toMatchObject({ file, profile: "strict" });
  expect(existsSync(file)).toBe(true);
  const checks = JSON.parse((await run("doctor --json")).stdout);
  expect(checks).toContainEqual(expect.objectContaining({ name: "settings", status: "ok" }));
  await ok("plugin new yantra-plugin-x");
  expect(JSON.parse(read(`${ws}/yantra-plugin-x/package.json`)).name).toBe("yantra-plugin-x");
});

test("run prints its events, and exits with 1 where there is no answer", async () => {
  const call = ["write_file", { path: "a", content: "x" }];
  const { variables } = await scriptedModel(call, "Written.", call);
  const { env, ok, code } = newUser({}, variables);
  const events = jsonLines(await ok("run --json --model local/small Write"));
  const first = (type) => events.find((it) => it.type === type);
  expect(first("tool_call")).toMatchObject({ id: "call_1", name: call[0], input: call[1] });
  expect(first("tool_result")).toMatchObject({ id: "call_1", result: { ok: true } });
  expect(first("end")).toMatchObject({ outcome: "answered", text: "Written.", changed: ["a"] });
  env.YANTRA__RUNTIME__MAX_TURNS = "1";
  expect(await code("run --model local/small Write")).toBe(1);
});
