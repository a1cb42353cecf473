import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { isAlive, LINGER, lingeringPid, needLinux } from "#support/processes";
import { NO_SANDBOX } from "#support/sandbox";
import { withTools } from "#support/tools";

// In a sandbox, process ids are its own. Its tests are in that package.
const operators = { ...NO_SANDBOX, tools: { shell: { allow_operators: true, allow: ["setsid"] } } };
afterEach(() => vi.unstubAllEnvs());

test("a command gets only the passed variables, and never a start-up file", async () => {
  const config = { tools: { shell: { pass_env: ["MINE", "APP_*", "BASH_ENV"] } } };
  const { ws, output } = await withTools({ "start.sh": "echo started" }, config);
  const variables = { OPENAI_API_KEY: "secret", MINE: "1", APP_A: "2", BASH_ENV: `${ws}/start.sh` };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const text = await output("shell_exec", { command: "env" });
  expect(text).not.toMatch(/OPENAI_API_KEY|started|BASH_ENV/);
  expect(text.split("\n")).toEqual(expect.arrayContaining(["MINE=1", "APP_A=2", `PWD=${ws}`]));
});

test("nothing waits for input, a pager or an editor", async () => {
  const { ws, output } = await withTools({ a: "a" });
  const git = "git -c user.name=T -c user.email=t@example.com -c commit.gpgsign=false";
  execFileSync("sh", ["-c", `git init -q && git add a && ${git} commit -qm first`], { cwd: ws });
  const run = (command) => output("shell_exec", { command });
  expect(await run("sort")).toBe("exit_code: 0\nstdout:\nstderr:\n");
  expect(await run("git -c core.pager='sleep 99' --paginate log")).toContain("first");
  expect(await run(`${git} -c core.editor='sleep 99' commit --allow-empty`)).toMatch(
    /^exit_code: 1/,
  );
  expect(await run("cat /dev/tty")).toMatch(/^exit_code: 1/);
});

test("a background child does not hold the call, and is ended with a note", async () => {
  const { output } = await withTools({}, operators);
  const text = await output("shell_exec", { command: "sleep 100 & echo up $!" });
  expect(text).toMatch(/^exit_code: 0\nstdout:\nup \d+\nstderr:\nnote: .* were ended\..*\n$/);
  expect(isAlive(/up (\d+)/.exec(text)[1])).toBe(false);
});

test("a timeout keeps the output so far, and leaves no process", async () => {
  const { error } = await withTools({}, operators);
  const command = "sleep 40 & echo go $! $$; sleep 40";
  const { code, message } = await error("shell_exec", { command, timeout_secs: 1 });
  expect(code).toBe("timeout");
  expect(message).toContain("tools.shell.timeout_secs");
  expect(/go (\d+) (\d+)/.exec(message).slice(1).map(isAlive)).toEqual([false, false]);
});

test.for([
  ["ignores SIGTERM", LINGER],
  ["has a group of its own", `true; timeout 60 ${LINGER}; true`],
  ["has a session of its own and no parent", `(setsid ${LINGER} &); sleep 40`],
])("cancelling ends a descendant that %s, before the next call", async ([, command], context) => {
  needLinux(context);
  const { ws, registry } = await withTools({}, operators);
  const abort = new AbortController();
  const running = registry.execute("shell_exec", { command }, { signal: abort.signal });
  const pid = await lingeringPid(ws);
  const next = registry.execute("shell_exec", {
    command: `grep -c 'State:.[RS]' /proc/${pid}/status`,
  });
  abort.abort();
  expect((await running).error.code).toBe("cancelled");
  expect((await next).output).not.toMatch(/^exit_code: 0/);
  expect(isAlive(pid)).toBe(false);
});

test("closing the registry ends a running command", async () => {
  const { ws, registry } = await withTools({}, NO_SANDBOX);
  const running = registry.execute("shell_exec", { command: LINGER });
  const pid = await lingeringPid(ws);
  await registry.close();
  expect(isAlive(pid)).toBe(false);
  expect((await running).error.code).toBe("cancelled");
});

test("where bash is missing, sh runs commands and bash's own syntax is refused", async () => {
  const { root, ws, output, error } = await withTools({}, operators);
  vi.stubEnv("PATH", root);
  await output("shell_exec", { command: "echo $0 > shell" });
  expect(readFileSync(`${ws}/shell`, "utf8")).toBe("/bin/sh\n");
  expect((await error("shell_exec", { command: "echo a &> b" })).message).toContain(
    "shell.bash_only",
  );
});
