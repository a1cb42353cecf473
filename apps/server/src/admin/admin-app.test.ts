import { existsSync, writeFileSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import { createRemoteOperator } from "@yantra/client";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeFolders } from "#support/folders";
import { clientOf, TOKEN, withServer } from "#support/http";
import { ASK_LOCKS, collectEvents, eventually, nextQuestion } from "#support/operator";

const ADMIN = "the-operators-own-token";

async function withAdmin(files = {}, config = {}, options = {}) {
  const server = await withServer(files, config, { adminToken: ADMIN, ...options });
  const admin = clientOf(server.url, ADMIN);
  const document = await (await admin.send("/openapi.json")).json();
  const operator = createRemoteOperator({ url: server.url, token: ADMIN });
  return { ...server, admin, operator, document };
}

test("no tool token or other origin opens an operator's route, and the operator's token opens no tool", async () => {
  const origin = "https://app.example.com";
  const { send, admin, url, document } = await withAdmin(
    {},
    { server: { allowed_origins: [origin] } },
  );
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [path.replace("{id}", "x"), method.toUpperCase()]),
  );
  expect(routes.length).toBeGreaterThanOrEqual(17);
  for (const [path, method] of routes) {
    const answers = [
      await send(path, { method }),
      await fetch(`${url}${path}?token=${ADMIN}`, { method }),
      await admin.send(path, { method, headers: { origin } }),
      await admin.send(path.replace("admin", "%61dmin"), { method, headers: { origin } }),
      await fetch(url + path, { method: "OPTIONS", headers: { origin } }),
    ];
    expect(
      answers.map(({ status }) => status),
      path,
    ).toEqual([401, 401, 403, 403, 403]);
    expect(answers.some(({ headers }) => headers.has("access-control-allow-origin"))).toBe(false);
  }
  for (const path of ["/v1/tools", "/mcp"]) expect((await admin.send(path)).status).toBe(401);
  expect((await admin.send("/v1/admin/calls", { headers: { origin: url } })).status).toBe(200);
});

test("without an operator's token there are no such routes, and it may not be a tool token", async () => {
  const { send } = await withServer();
  const answer = await send("/v1/admin/calls");
  expect([answer.status, (await answer.json()).error.message]).toEqual([
    404,
    expect.stringContaining("YANTRA_ADMIN_TOKEN"),
  ]);
  expect(JSON.stringify(await (await send("/openapi.json")).json())).not.toContain("/v1/admin");
  await expect(withServer({}, {}, { adminToken: TOKEN })).rejects.toThrow("also a tool token");
});

test("a REST call waits for the operator's answer, and each answer is as the document says", async () => {
  const diagnose = async () => [{ name: "node", status: "ok", detail: "fine" }];
  const { call, send, operator, document } = await withAdmin({}, ASK_LOCKS, { diagnose });
  const whole = await (await send("/openapi.json")).json();
  for (const it of [document, whole])
    expect(await new Validator().validate(structuredClone(it))).toEqual({ valid: true });
  expect(whole.paths).toMatchObject({ ...document.paths, "/v1/batch": {} });

  const ajv = new Ajv2020({ strict: false });
  // Closed, so that a member which the document lacks is noticed.
  const components = JSON.parse(JSON.stringify(document.components), (_, it) =>
    it?.required ? { ...it, additionalProperties: false } : it,
  );
  function check(method, path, value) {
    const { schema } =
      document.paths[`/v1/admin/${path}`][method].responses[200].content["application/json"];
    expect(ajv.validate({ ...schema, components }, value), `${path}: ${ajv.errorsText()}`).toBe(
      true,
    );
    expect([value].flat()).not.toEqual([]);
  }

  const events = await collectEvents(operator);
  const result = call("write_file", { path: "a.lock", content: "x" }, { session: ".." });
  const question = await nextQuestion(operator);
  check("get", "approvals", [question]);
  check("get", "calls", await operator.calls());
  await operator.answer(question.id, { answer: "once" });
  expect(await result).toMatchObject({ ok: true });
  await eventually(() => expect(events.map((it) => it.call?.outcome)).toContain("ok"));
  expect(events).toContainEqual({ type: "approvals", approvals: [question] });

  check("get", "diff", await operator.diff({ sessionId: ".." }));
  check("post", "undo", await operator.undo());
  check("get", "calls/{id}", await operator.call(question.callId));
  check("get", "sessions", await operator.sessions());
  check("get", "status", await operator.status());
  check("get", "doctor", await operator.doctor());
  await call("memory_save", { content: "The port is 80." });
  const [old] = await operator.memories();
  await call("memory_save", { content: "The port is 81.", replaces: [old.id] });
  check("get", "memory", [old, ...(await operator.memories({ search: "port" }))]);
  check("get", "memory/history", await operator.memoryHistory());
  await operator.restoreMemory(old.id);
  expect(await operator.memories({ search: "port", limit: 1000 })).toHaveLength(2);
  await operator.forgetMemory(old.id);
  expect(await operator.memories()).toMatchObject([{ content: "The port is 81." }]);
  await expect(operator.forgetMemory(old.id)).rejects.toMatchObject({ status: 404 });
});

test("a further token's questions wait too, in its own workspace", async () => {
  vi.stubEnv("CI_TOKEN", "the-token-of-the-pipeline");
  onTestFinished(() => vi.unstubAllEnvs());
  const { url, operator, outside } = await withAdmin({}, ({ outside: workspace }) => ({
    ...ASK_LOCKS,
    server: { tokens: { ci: { token_env: "CI_TOKEN", workspace } } },
  }));
  const result = clientOf(url, process.env.CI_TOKEN).call("write_file", {
    path: "a.lock",
    content: "",
  });
  const on = (workspace) => createRemoteOperator({ url, token: ADMIN, workspace });
  const { id, sessionId } = await nextQuestion(on("token:ci"));
  expect([sessionId, await operator.approvals()]).toEqual(["ci/http", []]);
  expect(await operator.metrics()).toContain("yantra_waiting_approvals 1");
  await on("token:ci").answer(id, { answer: "once" });
  expect([(await result).ok, existsSync(`${outside}/a.lock`)]).toEqual([true, true]);
  await expect(on("token:other").calls()).rejects.toMatchObject({ status: 404 });
});

test("a refused undo is 409, with its cause and its files", async () => {
  const { call, operator, ws } = await withAdmin();
  await expect(operator.undo()).rejects.toMatchObject({ status: 409, code: "not_found" });
  await call("write_file", { path: "a", content: "x" });
  writeFileSync(`${ws}/a`, "the user's");
  await expect(operator.undo()).rejects.toMatchObject({
    status: 409,
    code: "conflict",
    paths: ["a"],
  });
  expect((await operator.undo({ force: true })).overridden).toEqual(["a"]);
});

test("a bad query or body is refused with its cause, and changes nothing", async () => {
  const { call, admin, ws } = await withAdmin();
  await call("write_file", { path: "a", content: "x" });
  const bad = [
    ["undo", { dry_run: true }, "takes only"],
    ["undo?dryRun=true", {}, "takes only"],
    ["undo", { dryRun: "true" }, "true or false"],
    ["undo", { id: "" }, "not empty"],
    ["undo", { id: null }, "a string"],
    ["undo", { ids: [1] }, "a list of strings"],
    ["undo", "[]", "a JSON object"],
    ["undo", "{", "In the body"],
    ["approvals/x", {}, 'needs "answer"'],
    ["approvals/x", { answer: "yes" }, "one of once, session, no"],
    ["calls?limit=-1", undefined, "a whole number"],
    ["calls?since=yesterday", undefined, "a time such as"],
    ["diff", undefined, "?session=NAME"],
  ];
  for (const [path, body, cause] of bad) {
    const answer = await admin.send(`/v1/admin/${path}`, { body });
    expect([answer.status, (await answer.json()).error.message]).toEqual([
      400,
      expect.stringContaining(cause),
    ]);
  }
  expect(existsSync(`${ws}/a`)).toBe(true);
});

test("the page needs no token, has a strict policy, and is as it was at the start", async () => {
  const { ws: pageDir } = makeFolders({ "index.html": "<title>x</title>", "page.js": "1" });
  const { url } = await withAdmin({}, {}, { pageDir });
  writeFileSync(`${pageDir}/page.js`, "2");
  const [page, script] = [await fetch(url), await fetch(`${url}/page.js`)];
  expect(page.headers.get("content-security-policy")).toMatch(
    /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
  );
  expect([script.headers.get("content-type"), await script.text()]).toEqual([
    expect.stringContaining("javascript"),
    "1",
  ]);
});
