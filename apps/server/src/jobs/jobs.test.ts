import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { PassThrough } from "node:stream";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Validator } from "@seriousme/openapi-schema-validator";
import { workspaceStateDir } from "@yantra/config";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CANARY, makeFolders } from "#support/folders";
import { filesClientOf, withJobs } from "#support/jobs";
import { usePostgres } from "#support/postgres";
import { isRunning, makeRepository, needSandbox, uniqueSeconds } from "#support/sandbox";
import { needTransformers, writeTinyModel } from "#support/tiny-model";

const AUTONOMOUS = { profile: "autonomous" };
const UNCONFINED = { profile: "autonomous", sandbox: { mode: "external" } };
const everythingIn = (folder) => readdirSync(folder, { recursive: true }).sort();
const recall = async (client) => (await client.call("memory_search", { query: "note" })).output;
const run = async (client, command) => (await client.call("shell_exec", { command })).output;

test("each job has its own files, memory and log, though the server's memory has a path", async () => {
  const server = await withJobs({ main: "1" }, ({ root }) => ({
    memory: { db_path: `${root}/m.db` },
  }));
  const [a, b] = [await server.create("a"), await server.create("b")];
  await a.put("mine", "a's");
  await a.call("memory_save", { content: "A note by alpha" });
  expect([(await b.get("mine")).status, (await b.get("main")).status]).toEqual([404, 404]);
  expect((await b.call("read_file", { path: "../a/mine" })).error.code).toBe("denied");
  expect(await recall(a)).toContain("alpha");
  expect((await recall(b)) + (await recall(server))).not.toContain("alpha");
  const changed = (operator) => operator.json("/v1/admin/calls?changed=true");
  expect(await changed(a.operator)).toMatchObject([{ changed: ["mine"] }]);
  expect([await changed(b.operator), await changed(server.admin)]).toEqual([[], []]);
  expect(await server.admin.json("/v1/admin/workspaces")).toEqual(
    ["a", "b"].map((id) => ({ id, createdAt: expect.stringMatching(/^\d{4}-.*Z$/) })),
  );
});

test("a job's token opens its own tools and MCP, and nothing else", async () => {
  const server = await withJobs();
  const [a] = [await server.create("a"), await server.create("b")];
  await a.put("f", "through MCP");
  const client = new Client({ name: "test", version: "0" });
  const requestInit = { headers: { authorization: `Bearer ${a.token}` } };
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`), { requestInit }),
  );
  onTestFinished(() => client.close());
  const { content } = await client.callTool({ name: "read_file", arguments: { path: "f" } });
  expect(content[0].text).toContain("through MCP");
  expect(await a.json("/v1/tools")).toEqual(await server.json("/v1/tools"));

  expect((await a.send("/v1/admin/workspaces")).status).toBe(401);
  expect((await a.operator.get("f")).status).toBe(401);
  expect((await server.clientFor("b", a.token.replace("_a_", "_b_")).get("f")).status).toBe(401);
  for (const holder of [a, server]) {
    const response = await holder.get("f", { headers: { "yantra-workspace": "b" } });
    expect(response.status).toBe(403);
    expect((await response.json()).error.message).toContain('Yantra-Workspace names "b"');
  }
});

test("a repeated PUT keeps the job and gives the same token, which is stored nowhere", async () => {
  const { root: stateDir } = makeFolders();
  const { about, clientFor } = await withJobs({}, {}, { stateDir });
  const racing = await Promise.all([1, 2, 3, 4].map(() => about("PUT", "a")));
  expect(racing.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
  const [first, ...others] = await Promise.all(racing.map((it) => it.json()));
  expect(others).toEqual([first, first, first]);
  const job = clientFor("a", first.token);
  await job.put("f", "kept");
  expect(await (await about("PUT", "a")).json()).toEqual({ id: "a", token: first.token });
  expect(await (await job.get("f")).text()).toBe("kept");
  const records = everythingIn(stateDir).filter((it) => /\.jsonl?$/.test(it));
  expect(records.map((it) => readFileSync(`${stateDir}/${it}`, "utf8")).join()).not.toContain(
    first.token.slice(6),
  );
});

test("racing PUTs and DELETEs leave a whole job or none", async () => {
  const { about, create, ids } = await withJobs();
  const old = await create("a");
  const work = Array.from({ length: 24 }, (_, at) =>
    at % 3 === 2
      ? old.put("f", "old").catch(() => ({ status: 401 }))
      : about(at % 3 ? "PUT" : "DELETE", "a"),
  );
  for (const { status } of await Promise.all(work)) expect(status).not.toBe(500);
  const job = await create("a");
  expect([await ids(), (await old.get("f")).status, (await job.get("f")).status]).toEqual([
    ["a"],
    401,
    404,
  ]);
  expect((await job.put("f", "new")).status).toBe(200);
});

test("a bad id is a 400, and one that PUT did not make is a 404", async () => {
  const { about, admin, create, clientFor } = await withJobs();
  for (const id of ["A", "a.json", "a_b", "..%2Fa", "x".repeat(65)])
    for (const method of ["PUT", "DELETE"])
      expect((await admin.send(`/v1/admin/workspaces/${id}`, { method })).status, id).toBe(400);
  expect((await about("DELETE", "a")).status).toBe(404);
  const { operator, folder } = await create("a");
  expect((await operator.send("/v1/admin/workspaces/b", { method: "PUT" })).status).toBe(400);
  expect((await clientFor("b").operator.send("/v1/admin/calls")).status).toBe(404);
  const byHand = `${dirname(await folder())}/by-hand`;
  mkdirSync(byHand);
  expect([(await about("DELETE", "by-hand")).status, existsSync(byHand)]).toEqual([404, true]);
});

test("the OpenAPI document has the routes for jobs, files and metrics", async () => {
  const document = await (await withJobs()).json("/openapi.json");
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  const methods = (path) => Object.keys(document.paths[`/v1/${path}`]).join();
  expect(
    ["files/{path}", "admin/workspaces", "admin/workspaces/{id}", "admin/metrics"].map(methods),
  ).toEqual(["get,put", "get", "put,delete", "get"]);
});

test("servers on different workspaces have different jobs", async () => {
  const [one, other] = [await withJobs(), await withJobs()];
  const { token } = await one.create("a");
  expect([await other.ids(), (await other.about("DELETE", "a")).status]).toEqual([[], 404]);
  await other.create("a");
  expect((await filesClientOf(other.url, token).send("/v1/tools")).status).toBe(401);
});

test("DELETE ends a job's calls, processes and uploads, and leaves nothing", async (context) => {
  await needSandbox(context);
  const { root: stateDir, outside } = makeFolders();
  const { create, about, ws } = await withJobs({}, AUTONOMOUS, { stateDir });
  const ofJobs = () =>
    everythingIn(stateDir).filter(
      (it) => !`${stateDir}/${it}`.startsWith(workspaceStateDir(ws, stateDir)),
    );
  await create("other");
  const before = ofJobs();
  const [job, seconds] = [await create("a"), uniqueSeconds()];
  const folder = await job.folder();
  await job.call("memory_save", { content: "A note" });
  await run(job, "mkdir -p shut/in ~/cache && touch shut/in/f && chmod -R a-w shut && seq 99999");
  symlinkSync(outside, `${folder}/link`);
  await job.call("shell_exec", { command: `sleep ${seconds}`, background: true });
  const stalled = new PassThrough();
  stalled.write("the start");
  const upload = job.put("slow", stalled, { duplex: "half" }).catch(() => "cut off");
  const call = job.call("shell_exec", { command: `touch started; sleep ${seconds}` });
  await vi.waitUntil(() => existsSync(`${folder}/started`), 20_000);

  expect((await about("DELETE", "a")).status).toBe(200);
  expect([(await call).error.code, await upload]).toEqual(["cancelled", "cut off"]);
  expect([isRunning(seconds), (await job.send("/v1/tools")).status]).toEqual([false, 401]);
  expect(ofJobs()).toEqual(before);
  expect(readFileSync(`${outside}/secret.txt`, "utf8")).toBe(CANARY);
  expect((await about("DELETE", "a")).status).toBe(404);
});

test.for([
  ["nothing", () => ({})],
  ["a folder above the state", (root) => ({ policy: { paths: { extra_roots: [root] } } })],
  ["the state folder itself", (root) => ({ sandbox: { writable: [`${root}/yantra`] } })],
])(
  "a job reaches no other job and no state, where the settings grant %s",
  async ([, grant], context) => {
    await needSandbox(context);
    const { root } = makeFolders();
    makeRepository(root);
    vi.stubEnv("XDG_STATE_HOME", root);
    onTestFinished(() => void vi.unstubAllEnvs());
    const server = await withJobs({}, { ...AUTONOMOUS, ...grant(root) });
    const [a, b] = [await server.create("a"), await server.create("b")];
    await b.put("theirs", CANARY);
    const theirs = `${await b.folder()}/theirs`;
    expect((await a.put("mine", "1")).status).toBe(200);
    expect([(await a.get(theirs)).status, (await server.get(theirs)).status]).toEqual([403, 403]);
    const seen = await run(a, `cp mine copy; find ${root}/yantra ! -type d; touch ${root}/.git/x`);
    expect(seen.match(/(?<=^\/.*\/yantra\/).*/gm).sort()).toEqual(
      ["copy", "mine"].map((name) => expect.stringMatching(`^jobs/\\w+/a/${name}$`)),
    );
    expect(existsSync(`${root}/.git/x`)).toBe(false);
    expect(await run(server, `cat ${theirs}`)).not.toContain(CANARY);
  },
);

test("a job's settings are the server's, whatever yantra.toml it writes", async () => {
  const config = {
    ...UNCONFINED,
    policy: { paths: { deny: ["secret"] } },
    server: { max_open_jobs: 1 },
  };
  const { create } = await withJobs({}, config);
  const [a, b] = [await create("a"), await create("b")];
  await run(a, `echo 'profile = "read-only"' > yantra.toml`);
  await b.send("/v1/tools");
  expect([(await a.put("f", "1")).status, (await a.put("secret", "1")).status]).toEqual([200, 403]);
});

test("a job's question waits for the operator, under the job's id", async () => {
  const { create, admin, metrics } = await withJobs({}, { policy: { paths: { ask: ["f"] } } });
  const job = await create("a");
  const upload = job.put("f", "1");
  const { id } = await vi.waitUntil(
    async () => (await job.operator.json("/v1/admin/approvals"))[0],
    15_000,
  );
  expect(await admin.json("/v1/admin/approvals")).toEqual([]);
  expect(await metrics()).toMatch(/^yantra_running_calls 1$.*^yantra_waiting_approvals 1$/ms);
  await job.operator.send(`/v1/admin/approvals/${id}`, { body: { answer: "once" } });
  expect((await upload).status).toBe(200);
});

test("jobs take turns at being open, but one with a background process stays", async () => {
  const { create, metrics } = await withJobs({}, { ...UNCONFINED, server: { max_open_jobs: 2 } });
  const [busy, ...jobs] = await Promise.all([..."abcdefg"].map(create));
  expect(await metrics()).toMatch(/^yantra_jobs 7$.*^yantra_open_jobs 0$/ms);
  const seconds = uniqueSeconds();
  await busy.call("shell_exec", { command: `sleep ${seconds}`, background: true });
  await Promise.all(jobs.map((job) => job.put("id", job.id)));
  const read = await Promise.all(jobs.map(async (job) => (await job.get("id")).text()));
  expect([read.join(""), isRunning(seconds)]).toEqual(["bcdefg", true]);
  expect(await metrics()).toMatch(/^yantra_open_jobs 2$/m);
});

test("draining lets a job's call finish, and opens no other job", async () => {
  const { create, close, about } = await withJobs(
    {},
    { ...UNCONFINED, server: { drain_secs: 60 } },
  );
  const [a, b] = [await create("a"), await create("b")];
  const folder = await a.folder();
  const call = run(a, "touch started; until [ -e go ]; do sleep 0.05; done; echo finished");
  await vi.waitUntil(() => existsSync(`${folder}/started`), 20_000);
  const closed = close();
  const refused = [await a.get("f"), await b.get("f"), await about("PUT", "c")];
  expect(refused.map(({ status }) => status)).toEqual([503, 503, 503]);
  mkdirSync(`${folder}/go`);
  expect(await call).toContain("finished");
  await closed;
});

test("jobs share one copy of a local model", async (context) => {
  needTransformers(context);
  const model = writeTinyModel(makeFolders().ws);
  const { create } = await withJobs({}, { memory: { embedding: { backend: "local", model } } });
  const [a, b] = [await create("a"), await create("b")];
  await a.call("memory_save", { content: "The dog barks" });
  rmSync(model, { recursive: true });
  await b.call("memory_save", { content: "My car rattles" });
  expect((await b.call("memory_search", { query: "automobile" })).output).toContain("My car");
});

describe("on PostgreSQL", () => {
  const postgres = usePostgres();

  test("DELETE erases the job's namespace, if need be once the database is back", async () => {
    vi.stubEnv("JOBS_DATABASE", postgres.url());
    onTestFinished(() => void vi.unstubAllEnvs());
    const server = await withJobs({}, { memory: { url_env: "JOBS_DATABASE", namespace: "ours" } });
    const [a, b] = [await server.create("a"), await server.create("b")];
    for (const job of [a, b]) await job.call("memory_save", { content: `A note by job ${job.id}` });
    expect(await recall(b)).not.toContain("job a");

    await postgres.stop();
    const refused = await server.about("DELETE", "a");
    expect([refused.status, (await refused.json()).error.message]).toEqual([
      503,
      expect.stringContaining("not its memories"),
    ]);
    expect([await server.ids(), (await server.about("PUT", "a")).status]).toEqual([["b"], 503]);
    await postgres.start();
    expect((await server.about("DELETE", "a")).status).toBe(200);
    expect(await postgres.sql("SELECT name FROM yantra_namespaces ORDER BY name")).toEqual([
      { name: "ours" },
      { name: "ours/jobs/b" },
    ]);
    expect(await postgres.sql("SELECT content FROM yantra_memories")).toEqual([
      { content: "A note by job b" },
    ]);
  });
});
