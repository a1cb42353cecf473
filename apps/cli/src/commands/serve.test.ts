import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BIN, withCli } from "#support/cli";
import { clientOf, TOKEN } from "#support/http";
import { usePostgres } from "#support/postgres";
import { isAlive, LINGER, lingeringPid } from "#support/processes";

async function serving(variables = {}) {
  const cli = withCli({ a: "1" });
  const env = { ...cli.env, YANTRA_TOKEN: TOKEN, YANTRA__SANDBOX__MODE: "off", ...variables };
  const child = spawn(process.execPath, [BIN, "serve", "--listen", "127.0.0.1:0"], {
    cwd: cli.ws,
    env,
  });
  const exited = once(child, "close");
  onTestFinished(() => child.kill() && exited);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const [url] = /http:\S+/.exec((await once(child.stdout, "data"))[0]);
  return { ...cli, ...clientOf(url), url, child, exited, stderr: () => stderr };
}

test("with no token set, it makes one and shows it", async () => {
  const { url, stderr, send } = await serving({ YANTRA_TOKEN: "" });
  const token = await vi.waitFor(() => /the token is (\S{32})\n/.exec(stderr())[1]);
  expect([
    (await send("/v1/tools")).status,
    (await clientOf(url, token).send("/v1/tools")).status,
  ]).toEqual([401, 200]);
});

test("SIGTERM lets a call finish, takes no new one, ends every child, and logs no secret", async () => {
  const { call, send, child, exited, ws, url, stderr } = await serving({
    YANTRA__SERVER__DRAIN_SECS: "4",
  });
  await clientOf(url, "a-wrong-secret").call("read_file?key=a-query-secret", {
    path: "a-body-secret",
  });
  const endless = call("shell_exec", { command: LINGER }, { session: "endless" });
  const pid = await lingeringPid(ws);
  const brief = await send("/v1/tools/shell_exec", {
    body: { command: "sleep 1" },
    headers: { accept: "text/event-stream" },
  });
  child.kill("SIGTERM");
  await vi.waitFor(async () => expect((await fetch(`${url}/ready`)).status).toBe(503));
  expect((await send("/v1/tools/read_file", { body: { path: "a" } })).status).toBe(503);
  expect(await brief.text()).toContain("exit_code: 0");
  expect([(await endless).error.code, (await exited)[0], isAlive(pid)]).toEqual([
    "cancelled",
    0,
    false,
  ]);

  const lines = stderr()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ level: 30, path: "/v1/tools/read_file", status: 401 }),
  );
  expect(stderr()).not.toMatch(new RegExp(`secret|${TOKEN}`));
});

test("a bad address exits with 2, and one that is in use with 1", async () => {
  const { url, yantra } = await serving();
  expect((await yantra(["serve", "--listen", "nowhere"])).code).toBe(2);
  expect(await yantra(["serve", "--listen", new URL(url).host])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("EADDRINUSE"),
  });
});

describe("two servers on one PostgreSQL", () => {
  const postgres = usePostgres();

  test("share 1,000 saves, keep a token's apart, and outlast a restart of the database", {
    timeout: 180_000,
  }, async () => {
    const env = {
      DATABASE_URL: await postgres.newDatabase(),
      YANTRA__MEMORY__URL_ENV: "DATABASE_URL",
      YANTRA__MEMORY__NAMESPACE: "team",
      GUEST: "the-token-of-a-guest",
      YANTRA__SERVER__TOKENS__GUEST__TOKEN_ENV: "GUEST",
      YANTRA__SERVER__TOKENS__GUEST__NAMESPACE: "guest",
    };
    const servers = await Promise.all([serving(env), serving(env)]);
    const keys = Array.from({ length: 1000 }, (_, at) => `${7_000_000 + at}`);
    /** Ten sessions at once, each a batch, and each key on the server that `shift` picks. */
    const forAll = async (shift, callFor) => {
      const batches = Array.from({ length: 10 }, (_, at) =>
        servers[(at + shift) % 2].send("/v1/batch", {
          session: `s${at}`,
          body: keys.slice(at * 100, at * 100 + 100).map(callFor),
        }),
      );
      return (await Promise.all(batches.map(async (it) => (await it).json()))).flat();
    };
    await forAll(0, (key) => ({ name: "memory_save", input: { content: `note ${key}` } }));
    const found = await forAll(1, (query) => ({ name: "memory_search", input: { query } }));
    expect(keys.filter((key, at) => !found[at].output?.includes(`note ${key}`))).toEqual([]);
    expect(
      (await clientOf(servers[0].url, env.GUEST).call("memory_search", { query: "note" })).output,
    ).not.toContain("7000");

    const outcomes = () =>
      Promise.all(
        servers.flatMap(({ call }) => [
          call("memory_search", { query: "note" }),
          call("read_file", { path: "a" }),
        ]),
      );
    await postgres.stop();
    expect((await outcomes()).map(({ ok }) => ok)).toEqual([false, true, false, true]);
    await postgres.start();
    expect((await outcomes()).map(({ ok }) => ok)).toEqual([true, true, true, true]);
    expect(
      (await servers[0].yantra(["memory", "export"], { env })).stdout.trim().split("\n"),
    ).toHaveLength(1000);
  });
});
