import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { workspaceStateDir } from "@yantra/config";
import { expect, test } from "vitest";
import { withCli } from "#support/cli";
import { execIn } from "#support/exec";
import { collectEvents, consoleOf, eventually, nextQuestion, startedCall } from "#support/operator";
import { serve } from "#support/servers";

const ASKING = { "yantra.toml": 'policy.paths.ask = ["*.lock"]\n' };
const WRITE = ["call", "write_file", "path=a.lock", "content=\u001b[2Jnew"];
const TICKING = [
  "call",
  "shell_exec",
  `command=node -e "fs.writeFileSync('made', ''); setInterval(console.log, 50, 'tick')"`,
];

test("a console has no tool routes, and `yantra approvals` answers what waits for it", async () => {
  const cli = withCli(ASKING);
  expect((await cli.yantra(WRITE)).code).toBe(3);
  const { operator, url, token, child } = await consoleOf(cli);
  expect(
    (await fetch(`${url}/v1/tools`, { headers: { authorization: `Bearer ${token}` } })).status,
  ).toBe(404);

  const refused = cli.yantra(WRITE);
  const { id } = await nextQuestion(operator);
  const { stdout } = await cli.yantra(["approvals", "list"]);
  expect(stdout).toMatch(new RegExp(`^${id}  write_file, in session default, \\d+ s left\n`));
  expect(stdout).not.toContain("\u001b");
  expect((await cli.yantra(["approvals", "deny", id, "not", "now"])).stdout).toBe(`Denied ${id}\n`);
  expect(await refused).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/waits for approval.*"not now"/s),
  });
  expect(await cli.yantra(["approvals", "allow", id])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("No question"),
  });

  const allowed = cli.yantra(WRITE);
  await cli.yantra(["approvals", "allow", (await nextQuestion(operator)).id]);
  expect([(await allowed).code, existsSync(`${cli.ws}/a.lock`)]).toEqual([0, true]);

  child.kill("SIGKILL");
  await once(child, "exit");
  expect((await cli.yantra(WRITE)).stderr).toContain("nobody here to ask");
});

test("another process's command shows its output, and is stopped from the console", async () => {
  const cli = withCli();
  const { operator } = await consoleOf(cli);
  const events = await collectEvents(operator);
  const running = cli.yantra(TICKING);
  const { id } = await startedCall(operator);
  await eventually(() =>
    expect(events).toContainEqual({ type: "output", id, text: expect.stringContaining("tick") }),
  );
  await operator.cancel(id);
  expect((await running).stderr).toContain("cancelled: The user stopped this call.");
  await eventually(() =>
    expect(events.at(-1).call).toMatchObject({ id, outcome: "cancelled", changed: ["made"] }),
  );
});

test("a suspended process holds up no list, and a killed one's call ends as interrupted", async () => {
  const cli = withCli();
  const { operator } = await consoleOf(cli);
  const events = await collectEvents(operator);
  const { child } = cli.start(TICKING);
  const { id } = await startedCall(operator);
  await eventually(() => expect(events.at(-1).type).toBe("output"));

  child.kill("SIGSTOP");
  try {
    expect(await operator.calls()).toMatchObject([{ id, outcome: "running" }]);
    await expect(operator.cancel(id)).rejects.toMatchObject({
      status: 409,
      code: "not_responding",
    });
  } finally {
    child.kill("SIGKILL");
  }
  await eventually(async () =>
    expect(await operator.calls()).toMatchObject([{ id, outcome: "interrupted" }]),
  );
  const live = `${workspaceStateDir(cli.ws, `${cli.env.HOME}/.local/state/yantra`)}/live`;
  await eventually(() => expect(readdirSync(live)).toEqual([expect.stringMatching(/^operator-/)]));
});

test("a program under exec is a running call, whose connections are asked about and which can be stopped", async (context) => {
  const { port } = await serve();
  const rules = `policy.hosts.allow_private = ["127.0.0.1:${port}"]\npolicy.hosts.ask = ["127.0.0.1"]\n`;
  const cli = await execIn(context, {}, rules);
  const get = `curl -s http://127.0.0.1:${port}/`;
  expect((await cli.sh(get)).stdout).not.toBe("ok");

  const { operator } = await consoleOf(cli, cli.flags);
  const running = cli.sh(`${get}; ${get}; touch done; sleep 60`);
  const question = await nextQuestion(operator);
  expect(question).toMatchObject({
    tool: "exec",
    preview: expect.stringContaining(`127.0.0.1:${port}`),
  });
  await operator.answer(question.id, { answer: "once" });
  await eventually(() => expect(existsSync(`${cli.ws}/done`)).toBe(true));
  await operator.cancel((await startedCall(operator)).id);
  expect(await running).toMatchObject({
    code: 143,
    stdout: "okok",
    stderr: expect.stringContaining("stopped from the console"),
  });
  expect(await operator.call(question.callId)).toMatchObject({ outcome: "cancelled" });
});

test("a sandboxed command gets neither the token, the sockets nor the port, even under loose settings", async (context) => {
  const loose = `profile = "autonomous"
tools.shell.pass_env = ["YANTRA_*"]
sandbox.allow_unix_sockets = true
`;
  const cli = await execIn(context, {}, loose);
  const secrets = { YANTRA_ADMIN_TOKEN: "canary-of-the-operator", YANTRA_OTHER: "passed-on" };
  const env = { ...cli.env, ...secrets, XDG_STATE_HOME: `${cli.ws}/state` };
  const { url } = await consoleOf({ ws: cli.ws, env }, cli.flags);
  const live = `${workspaceStateDir(cli.ws, `${cli.ws}/state/yantra`)}/live`;
  expect(readdirSync(live).join()).toContain("operator-");

  const script = `env; ls ${live}; curl -s ${url}/health`;
  for (const args of [
    ["call", "shell_exec", `command=${script}`],
    ["exec", "--", "sh", "-c", script],
  ]) {
    const { stdout } = await cli.yantra(args, { env });
    expect(stdout).toContain("passed-on");
    expect(stdout).not.toMatch(/canary|operator-|calls-|"ok":true/);
  }
});
