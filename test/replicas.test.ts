import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { CHECKOUT, withCli } from "#support/cli";
import { makeFolders } from "#support/folders";
import { filesClientOf, jobsAt, serveJobs } from "#support/jobs";
import { usePostgres } from "#support/postgres";
import { need } from "#support/processes";
import { needSandbox } from "#support/sandbox";
import { serve } from "#support/servers";

const NGINX = [...process.env.PATH.split(delimiter), "/usr/sbin"]
  .map((folder) => `${folder}/nginx`)
  .find(existsSync);
const postgres = usePostgres();

/** With the configuration in deploy/, changed only in its addresses and its folder. */
async function startNginx(replicas) {
  const [{ root }, spare] = [makeFolders(), await serve()];
  await spare.close();
  const configuration = readFileSync(`${CHECKOUT}deploy/nginx.conf`, "utf8")
    .replaceAll(" /tmp/", ` ${root}/`)
    .replace("listen 8080", `listen ${spare.host}`)
    .replace(/yantra-(\d):7700/g, (_, at) => new URL(replicas[at].url).host);
  writeFileSync(`${root}/nginx.conf`, configuration);
  const flags = ["-e", "stderr", "-c", `${root}/nginx.conf`, "-g", "daemon off;"];
  const child = spawn(NGINX, flags, { stdio: "ignore" });
  const exited = once(child, "exit");
  onTestFinished(() => child.kill() && exited);
  await vi.waitFor(() => fetch(`${spare.url}/health`), 15_000);
  return spare.url;
}

async function expectOnlyItsOwn(job, ...more) {
  const { id, call, get } = job;
  expect(await (await get(`${id}.txt`)).text()).toBe(id);
  const { output: files } = await call("list_files", { path: "." });
  expect(files.trim().split("\n").sort()).toEqual([`${id}.txt`, ...more].sort());
  const { output: notes } = await call("memory_search", { query: "note" });
  expect(notes.match(/job-\d+/g)).toEqual([id]);
}

test("200 jobs on two replicas see only their own, and a kill stops only its replica's", async (context) => {
  need(context, NGINX, "nginx");
  await needSandbox(context);
  const variables = { DATABASE_URL: postgres.url() };
  const machines = [withCli(), withCli()];
  for (const { root, env } of machines) {
    env.XDG_CONFIG_HOME = makeFolders({
      "yantra/config.toml": readFileSync(`${CHECKOUT}deploy/config.toml`),
    }).ws;
    env.TMPDIR = root;
  }
  const replicas = await Promise.all(machines.map((it) => serveJobs(it, { variables })));
  const url = await startNginx(replicas);
  const balancer = jobsAt(url);

  const jobs = await Promise.all(
    Array.from({ length: 200 }, (_, at) => balancer.create(`job-${at}`)),
  );
  await Promise.all(
    jobs.map(async ({ id, put, call }) => {
      expect((await put(`${id}.txt`, id)).status).toBe(200);
      expect(await call("memory_save", { content: `The note of ${id}` })).toMatchObject({
        ok: true,
      });
    }),
  );
  await Promise.all(jobs.map((job) => expectOnlyItsOwn(job)));
  const [{ count }] = await postgres.sql(
    "SELECT count(*)::int FROM pg_stat_activity WHERE application_name = 'yantra'",
  );
  expect(count).toBeLessThanOrEqual(32);

  const shares = await Promise.all(replicas.map((it) => it.ids()));
  expect(shares.flat().sort()).toEqual(jobs.map(({ id }) => id).sort());
  const [lost, spared] = shares.map((ids) => jobs.filter(({ id }) => ids.includes(id)));
  expect(Math.min(lost.length, spared.length)).toBeGreaterThan(40);
  // Without the header, the token leads to the same replica.
  for (const { id, token } of [...lost.slice(0, 10), ...spared.slice(0, 10)])
    expect((await filesClientOf(url, token).get(`${id}.txt`)).status).toBe(200);

  const [working] = spared;
  const folder = await working.folder();
  const command =
    "touch started; until [ -e after ]; do sleep 0.1; done; rm started; echo finished";
  const underWay = working.call("shell_exec", { command }, { session: "long" });
  await vi.waitUntil(() => existsSync(`${folder}/started`), 20_000);
  await replicas[0].kill();
  await Promise.all(spared.map((job) => job.put("after", "the kill")));
  expect((await underWay).output).toContain("finished");
  await Promise.all(spared.map((job) => expectOnlyItsOwn(job, "after")));
  for (const { id, get } of lost)
    expect([(await get(`${id}.txt`)).status, (await balancer.about("PUT", id)).status]).toEqual([
      502, 502,
    ]);

  await serveJobs(machines[0], { variables, port: new URL(replicas[0].url).port });
  await Promise.all(lost.map((job) => expectOnlyItsOwn(job)));
  const deleted = await Promise.all(jobs.map(({ id }) => balancer.about("DELETE", id)));
  expect(new Set(deleted.map(({ status }) => status))).toEqual(new Set([200]));
  expect(await postgres.sql("SELECT name FROM yantra_namespaces")).toEqual([{ name: "yantra" }]);
}, 300_000);
