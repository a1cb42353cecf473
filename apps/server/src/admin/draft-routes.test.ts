import { readdirSync } from "node:fs";
import { createRemoteOperator } from "@yantra/client";
import { createRuntime } from "@yantra/runtime";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeFiles } from "#support/folders";
import { clientOf, withServer } from "#support/http";
import { ASK_LOCKS, collectEvents, eventually, nextQuestion } from "#support/operator";

const ADMIN = "the-operators-own-token";

async function withAdmin(config = {}, options = {}) {
  const server = await withServer({}, config, { adminToken: ADMIN, ...options });
  const operator = createRemoteOperator({ url: server.url, token: ADMIN });
  return { ...server, operator, drafts: operator.drafts, admin: clientOf(server.url, ADMIN) };
}

async function writeInDraft(workspace, ...paths) {
  const { registry, close } = await createRuntime({ workspace, draft: "fix" });
  for (const path of paths) await registry.execute("write_file", { path, content: "draft\n" });
  await close();
}

test("a draft is reviewed, applied in parts and discarded, and each answer is as the document says", async () => {
  const { ws, drafts, operator, admin } = await withAdmin();
  const { components } = await (await admin.send("/openapi.json")).json();
  const closed = JSON.parse(JSON.stringify(components), (_, it) =>
    it?.required ? { ...it, additionalProperties: false } : it,
  );
  const ajv = new Ajv2020({ strict: false });
  function check(name, value) {
    ajv.validate({ $ref: `#/components/schemas/${name}`, components: closed }, value);
    expect(ajv.errors, name).toBeNull();
    return value;
  }

  await writeInDraft(ws, "a", "b", "c");
  expect(check("Draft", (await drafts.list())[0])).toMatchObject({ name: "fix", changes: 3 });
  expect(check("DraftDiff", await drafts.diff("fix")).files).toHaveLength(3);
  expect((await (await admin.send("/v1/admin/drafts/fix/diff?path=b")).json()).files).toMatchObject(
    [{ path: "b" }],
  );
  const paths = ["a", "c"];
  const { fingerprint } = await drafts.diff("fix", { paths });
  const { id } = check("DraftApplied", await drafts.apply("fix", { paths, fingerprint }));
  expect([readdirSync(ws), (await operator.call(id)).tool]).toEqual([paths, "draft_apply"]);
  await drafts.discard("fix", { force: true });
  expect(await drafts.list()).toEqual([]);
});

test("a refusal has its status and code, and changes nothing", async () => {
  const { ws, drafts } = await withAdmin();
  await writeInDraft(ws, "a");
  const { fingerprint } = await drafts.diff("fix");
  await writeInDraft(ws, "b");
  await expect(drafts.apply("fix", { fingerprint })).rejects.toMatchObject({ status: 409 });
  writeFiles(ws, { a: "mine\n" });
  await expect(drafts.apply("fix")).rejects.toMatchObject({
    status: 409,
    code: "conflict",
    paths: ["a"],
  });
  await expect(drafts.discard("fix")).rejects.toMatchObject({ status: 409, code: "unapplied" });
  await expect(drafts.diff("absent")).rejects.toMatchObject({ status: 404 });
  await expect(drafts.discard("../fix")).rejects.toMatchObject({ status: 400 });
  expect(readdirSync(ws)).toEqual(["a"]);
});

test("in a draft, the main workspace's tokens and files work there, and other workspaces and jobs do not", async () => {
  vi.stubEnv("SAME", "the-token-of-the-same-folder");
  vi.stubEnv("OTHER", "the-token-of-another-folder");
  onTestFinished(() => vi.unstubAllEnvs());
  const { url, ws, outside, call, send, operator, drafts } = await withAdmin(
    ({ ws, outside }) => ({
      server: {
        tokens: {
          same: { token_env: "SAME", workspace: ws },
          other: { token_env: "OTHER", workspace: outside },
        },
      },
    }),
    { draft: "fix" },
  );
  const job = await operator.createWorkspace("job");
  await call("write_file", { path: "main", content: "" });
  await send("/v1/files/upload", { method: "PUT", body: "bytes" });
  for (const token of [process.env.SAME, process.env.OTHER, job.token])
    await clientOf(url, token).call("write_file", { path: "by-token", content: "" });

  expect((await drafts.diff("fix")).files.map(({ path }) => path)).toEqual([
    "by-token",
    "main",
    "upload",
  ]);
  expect([readdirSync(ws), readdirSync(outside)]).toEqual([[], ["by-token", "secret.txt"]]);
  const ofJob = createRemoteOperator({ url, token: ADMIN, workspace: "job" });
  expect([await ofJob.drafts.list(), await ofJob.calls()]).toMatchObject([
    [],
    [{ changed: ["by-token"] }],
  ]);
  await expect(drafts.discard("fix", { force: true })).rejects.toMatchObject({ code: "in_use" });
});

test("a call in a draft and its question name the draft, and the call is gone once it has ended", async () => {
  const { call, operator } = await withAdmin(ASK_LOCKS, { draft: "fix" });
  const events = await collectEvents(operator);
  const result = call("write_file", { path: "a.lock", content: "" });
  const { id, callId, draft } = await nextQuestion(operator);
  expect([draft, await operator.calls()]).toMatchObject(["fix", [{ draft: "fix" }]]);
  await operator.answer(id, { answer: "once" });
  expect((await result).ok).toBe(true);
  await eventually(() => expect(events).toContainEqual({ type: "gone", id: callId }));
  expect(await operator.calls()).toEqual([]);
});
