import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { BIN, endProcess, withCli } from "#support/cli";
import { calling, withModel } from "#support/model";
import { scripted } from "#support/mounts";
import { isAlive, LINGER, lingeringPid, needLinux } from "#support/processes";
import { git, makeRepository, needProgram } from "#support/sandbox";

beforeEach((context) => {
  needLinux(context);
  needProgram(context, "script");
});

const write = (path, content) => ["write_file", { path, content }];
const shell = (command, more) => ["shell_exec", { command, ...more }];
const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

async function setUp(replies, files = {}, more = {}) {
  const [cli, model] = [withCli(files), await withModel(replies)];
  const env = {
    ...cli.env,
    TERM: "xterm",
    YANTRA__MODEL: "local/m",
    YANTRA__PROVIDERS__LOCAL__TYPE: "openai",
    YANTRA__PROVIDERS__LOCAL__BASE_URL: `${model.url}/v1`,
    YANTRA__SANDBOX__MODE: "off",
    ...more,
  };

  /** `yantra run` on a real terminal, up to its first prompt. Afterwards, `stty` prints the modes. */
  async function open(args = "") {
    const yantra = `sh -c 'echo $$ > ${cli.root}/pid; exec ${process.execPath} ${BIN} run ${args}'`;
    const command = `ulimit -c 0; ${yantra}; echo "code $?"; stty -a`;
    const child = spawn("script", ["-qefc", command, "/dev/null"], { cwd: cli.ws, env });
    onTestFinished(() => endProcess(child));
    let raw = "";
    child.stdout.setEncoding("utf8").on("data", (chunk) => {
      raw += chunk;
    });
    const ended = once(child, "close").then(() => raw);
    /** Resolves to what the screen gets from these keys on, once that matches. */
    async function type(keys, until = /\n\n> $/) {
      const from = raw.length;
      const screen = () => stripVTControlCharacters(raw.slice(from)).replaceAll("\r", "");
      child.stdin.write(keys);
      await vi.waitFor(() => expect(screen()).toMatch(until), 30_000);
      return screen();
    }
    await type("");
    const kill = (signal) => process.kill(Number(readFileSync(`${cli.root}/pid`, "utf8")), signal);
    return { type, ended, kill };
  }

  return {
    ...cli,
    open,
    model,
    run: (...args) => cli.yantra(["run", ...args], { env }),
    read: (path) => existsSync(`${cli.ws}/${path}`) && readFileSync(`${cli.ws}/${path}`, "utf8"),
    /** The user's messages in the latest request. */
    sent: () =>
      model
        .bodies()
        .at(-1)
        .messages.flatMap((it) => (it.role === "user" ? it.content : [])),
  };
}

test("/undo takes back a whole task, then the one before, and the model is told once", async () => {
  const { open, read, sent } = await setUp(
    [
      calling(write("a", "1\n")),
      "One.",
      calling(write("a", "2\n")),
      calling(shell("cp a b")),
      "Two.",
      "Hello.",
      "Again.",
    ],
    { a: "0\n" },
  );
  const { type } = await open();
  await type("First\r");
  expect(await type("Second\r")).toContain("Changed: a, b\n");
  expect(await type("/diff\r")).toContain("-0\n+2\n");
  expect(await type("/diff --last\r")).toContain("-1\n+2\n");

  await type("/undo\r", /would undo "Second".*delete b.*Go ahead\?/s);
  expect(await type("n\r")).toContain("Nothing was changed.");
  await type("/undo\r", /Go ahead\?/);
  expect(await type("y\r")).toContain('Undid "Second"');
  expect([read("a"), read("b")]).toEqual(["1\n", false]);
  expect(await type("/diff --stat\r")).toMatch(/--stat\nchanged a \+1 -1\n\n/);

  await type("Hi\r");
  expect(sent().at(-1)).toMatch(/^\[The user took back .*"Second".*"a", "b".*\]\n\nHi$/);
  await type("And?\r");
  expect(sent().at(-1)).toBe("And?");
  expect(await type("/undo\r")).toContain('Undid "First"');
  expect(read("a")).toBe("0\n");
  expect(await type("/undo\r")).toContain("nothing to undo");
});

test("/undo works after a resume, is refused whole over a later edit, and its note outlasts the process", async () => {
  const { open, run, read, sent, ws } = await setUp([
    calling(write("a", "new"), write("b", "new")),
    "Written.",
    "Yes.",
    "Noted.",
  ]);
  await run("Write");
  await run("--resume", "Sure?");
  writeFileSync(`${ws}/b`, "mine");
  const { type, ended } = await open("--resume");
  expect(await type("/undo\r")).toMatch(/error: Nothing was changed, because "b" has changed/);
  expect([read("a"), read("b")]).toEqual(["new", "mine"]);
  await type(
    "/undo --force\r",
    /"Sure\?" has no recorded changes.*b \(changed since\).*Go ahead\?/s,
  );
  expect(await type("y\r")).toContain("To get back what this overrode");
  expect([read("a"), read("b")]).toEqual([false, false]);
  await type("/exit\r", /code 0/);
  await ended;
  await run("--resume", "Next");
  expect(sent().at(-1)).toMatch(/took back .*"Write".*Next$/s);
});

test("a task that was killed and taken up again is undone as one", async () => {
  const { open, read } = await setUp([
    calling(write("a", "")),
    () => first.kill("SIGKILL") && undefined,
    calling(write("b", "")),
    "Done.",
  ]);
  const first = await open();
  await first.type("Both\r", /code 137/);
  const { type } = await open("--resume");
  await type("\r", /Done.*\n> $/s);
  expect(await type("/undo\r")).toContain('Undid "Both"');
  expect([read("a"), read("b")]).toEqual([false, false]);
});

test("a task that committed needs /undo --git", async () => {
  const commit = "git -c user.name=T -c user.email=t@example.com commit -m new";
  const { open, read, ws } = await setUp(
    [calling(write("new", ""), shell("git add new"), shell(commit)), "Committed."],
    { old: "" },
  );
  makeRepository(ws);
  const head = git(ws, "rev-parse", "HEAD");
  const { type } = await open();
  await type("Commit\r");
  expect(await type("/undo\r")).toMatch(/Nothing was changed.*--git/);
  expect(await type("/undo --git --yes\r")).toContain("Undid");
  expect([read("new"), git(ws, "rev-parse", "HEAD")]).toEqual([false, head]);
});

test("/undo leaves what was saved between tasks, and /clear stops processes and keeps the old conversation", async () => {
  const { open, run, read, sent, ws } = await setUp([
    calling(shell(LINGER, { background: true })),
    "Started.",
    calling(write("a", "")),
    "Written.",
    "Fresh.",
    "Back.",
  ]);
  const { type } = await open();
  await type("Start\r");
  const pid = await lingeringPid(ws);
  await type("Write\r");
  writeFileSync(`${ws}/mine`, "mine");
  expect(await type("/undo\r")).toMatch(/Undid "Write".*Not covered: .*background process/s);
  expect([read("a"), read("mine"), isAlive(pid)]).toEqual([false, "mine", true]);

  const [, id] = /last one: yantra run --resume (\S+)/.exec(await type("/clear\r"));
  expect(isAlive(pid)).toBe(false);
  expect(await type("/undo\r")).toContain("nothing to undo");
  await type("New\r");
  expect(sent()).toEqual(["New"]);
  await run("--resume", id, "Old");
  expect(sent()).toEqual(["Start", "Write", expect.stringMatching(/took back.*Old$/s)]);
});

test("an unknown command is not sent, and a path is", async () => {
  const { open, sent } = await setUp(["1", "2", "3"], {}, { YANTRA__JOURNAL__ENABLED: "false" });
  const { type } = await open();
  await type("/he\t", /\/help/);
  expect(await type("\r")).toMatch(/\/diff.*\/undo.*\/clear.*\/exit/s);
  expect(await type("/undoo\r")).toContain("Did you mean /undo?");
  expect(await type("/clear the cache\r")).toContain("Usage: /clear");
  expect(await type("/undo\r")).toContain("journal.enabled is false");
  const tasks = ["/tmp/x.log is empty", "/tmp is full", " /users gives 500"];
  for (const task of tasks) await type(`${task}\r`);
  expect(sent()).toEqual(tasks);
});

test("a paste is one message, waits for Enter, and is no command", async () => {
  const { open, sent } = await setUp([
    async () => {
      await type(pasted("early\rlines\r"), /^/);
      return "1";
    },
    "2",
    "3",
    "4",
  ]);
  const { type } = await open();
  await type("See \x1b[200~/exit\r\tone\r", /See /);
  await type("two\r\x1b[201~", /\[paste 1, 3 lines/);
  await type("\x01Do: ", /Do: /);
  await type("\x05end\r", /\[paste 2, 2 lines/);
  await type("more\r");
  await type(`${pasted("/exit")}\r`);
  await type(`${pasted("gone\ragain")}\x7f${pasted("short")}\r`);
  expect(sent()).toEqual([
    "Do: See /exit\n\tone\ntwo\nend",
    "early\nlines\nmore",
    "/exit",
    "short",
  ]);
});

test("a question comes after the diff before it, and a refusal carries its reason", async () => {
  const { open, read, model } = await setUp(
    [calling(write("free", "x\n"), write("a", ""), write("a", "")), "Understood."],
    { "yantra.toml": 'policy.paths.ask = ["a"]' },
  );
  const { type } = await open();
  await type("Go\r", /✓ write_file path=free.*\+x\n.*Allow\?[^\n]*: $/s);
  await type("no, use b\r", /denied.*Allow\?/s);
  await type(`${pasted("y\rnot that")}\r`);
  expect(read("a")).toBe(false);
  expect(model.bodies()[1].messages.slice(-2)).toMatchObject([
    { content: expect.stringContaining('the user said: "use b"') },
    { content: expect.stringContaining('the user said: "y\\nnot that"') },
  ]);
});

test("Ctrl-C at a question stops the task before its next call", async () => {
  const { open, read } = await setUp([calling(write("a", ""), write("b", ""))], {
    "yantra.toml": 'policy.paths.ask = ["a"]',
  });
  const { type } = await open();
  await type("Go\r", /Allow\?/);
  expect(await type("\x03")).toContain("Stopped.");
  expect([read("a"), read("b")]).toEqual([false, false]);
});

test.each([
  ["/exit\r", 0],
  ["\x04", 0],
  ["\x03", 130],
  ["\x1c", 131],
  ["SIGINT", 130],
  ["SIGTERM", 143],
  ["SIGHUP", 129],
  ["SIGQUIT", 131],
])("after %j the terminal's modes are restored", async (way, code) => {
  const { type, kill, ended } = await (await setUp([])).open();
  if (way.startsWith("SIG")) kill(way);
  else await type(way, /code/);
  const raw = await ended;
  expect(raw.match(/\[\?2004[hl]/g).at(-1)).toBe("[?2004l");
  expect(raw).toMatch(new RegExp(`code ${code}\\r.*\\sisig icanon iexten echo `, "s"));
});

test("a conversation with no log of its tasks names the commands that reach its changes", async () => {
  const { open, run, root } = await setUp([calling(write("a", "new")), "Written."]);
  await run("Write it.");
  const log = readdirSync(`${root}/home`, { recursive: true }).find((it) => it.endsWith(".tasks"));
  rmSync(`${root}/home/${log}`);
  const { type } = await open("--resume");
  expect(await type("/diff\r")).toContain("yantra diff --session run-");
  expect(await type("/undo\r")).toContain("yantra undo --session run-");
});

test("/undo names what a mounted tool did, which it cannot take back", async () => {
  const { table } = scripted();
  const toml = `[mcp.servers.s]\ncommand = "${table.command}"\nargs = ${JSON.stringify(table.args)}`;
  const { open } = await setUp([calling(["s__go", {}]), "Gone."], { "c.toml": toml });
  const { type } = await open("--config c.toml");
  await type("Go\r");
  expect(await type("/undo\r")).toMatch(/Not covered: .*mcp:s, by "Go"/);
});

test("in a draft, /undo works after a resume, and leaving says how to go on there and to apply it", async () => {
  const { open, ws } = await setUp([
    calling(write("a", "a")),
    "One.",
    calling(write("b", "b")),
    "Two.",
  ]);
  const earlier = await open("--draft fix");
  await earlier.type("first\r");
  await earlier.type("second\r");
  await earlier.type("/exit\r", /code 0/);
  const { type } = await open("--draft fix --resume");
  expect(await type("/undo\r")).toContain("delete b");
  expect(await type("/exit\r", /code 0/)).toMatch(
    /To go on: yantra run --resume \S+ --draft fix\n.* 1 changed file.*\n {2}create a\n.*draft diff fix/,
  );
  expect(existsSync(`${ws}/a`)).toBe(false);
});
