import { existsSync, readdirSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { workspaceStateDir } from "@yantra/config";
import { expect, test, vi } from "vitest";
import { withCli } from "#support/cli";
import { clientOf } from "#support/http";
import { serveJobs } from "#support/jobs";

test("a job's token, files, memory and undo outlast a kill, and `yantra clean`", async () => {
  const cli = withCli();
  const first = await serveJobs(cli);
  const made = await first.create("a");
  for (const text of ["old", "new"]) await made.put("f", text);
  await made.call("memory_save", { content: "A lasting note" });
  await first.kill();
  for (const flags of [[], ["--purge", "--workspace", cli.ws]])
    expect((await cli.yantra(["clean", "--yes", ...flags])).code).toBe(0);

  const job = (await serveJobs(cli)).clientFor("a", made.token);
  expect((await job.call("memory_search", { query: "note" })).output).toContain("lasting");
  await job.operator.send("/v1/admin/undo", { body: {} });
  expect(await (await job.get("f")).text()).toBe("old");
});

test("a DELETE that a kill has cut short is finished at the next start", async () => {
  const cli = withCli();
  const first = await serveJobs(cli);
  const made = await first.create("a");
  await made.put("f", "1");
  const folder = await made.folder();
  const state = workspaceStateDir(folder, `${cli.env.HOME}/.local/state/yantra`);
  await first.kill();
  expect(existsSync(state)).toBe(true);
  // A DELETE's first step.
  renameSync(`${folder}.json`, `${folder}.removing`);

  const second = await serveJobs(cli);
  expect((await second.clientFor("a", made.token).get("f")).status).toBe(401);
  await vi.waitFor(() => expect(readdirSync(dirname(folder))).toEqual([]), 15_000);
  expect(existsSync(state)).toBe(false);
});

test("under a new operator's token, a job keeps its token until the next PUT", async () => {
  const cli = withCli();
  const first = await serveJobs(cli);
  const old = await first.create("a");
  await first.kill();

  const YANTRA_ADMIN_TOKEN = "another-token-for-the-operator";
  const { url, clientFor } = await serveJobs(cli, { variables: { YANTRA_ADMIN_TOKEN } });
  expect((await clientFor("a", old.token).put("f", "1")).status).toBe(200);
  const put = await clientOf(url, YANTRA_ADMIN_TOKEN).send("/v1/admin/workspaces/a", {
    method: "PUT",
  });
  const { token } = await put.json();
  expect((await clientFor("a", old.token).get("f")).status).toBe(401);
  expect((await clientFor("a", token).get("f")).status).toBe(200);
});
