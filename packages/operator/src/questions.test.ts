import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { workspaceStateDir } from "@yantra/config";
import { expect, onTestFinished, test } from "vitest";
import { makeFolders } from "#support/folders";
import { ASK_LOCKS, eventually, nextQuestion, operatorOn } from "#support/operator";
import { needLinux } from "#support/processes";
import { withTools } from "#support/tools";
import { listenIn } from "./sockets.js";

const WRITE = { path: "a.lock", content: "new\n" };

async function asking(config = {}, options = {}) {
  const tools = await withTools({ "a.lock": "old\n" }, { ...ASK_LOCKS, ...config }, options);
  const operator = await operatorOn(tools.ws, { stateDir: options.stateDir });
  const write = (more) => tools.registry.execute("write_file", WRITE, more);
  return { ...tools, operator, write };
}

test("a question waits for the operator, with its diff, and `once` covers one call", async () => {
  const { operator, write } = await asking();
  const result = write({ sessionId: "s" });
  const question = await nextQuestion(operator);
  expect(question).toMatchObject({
    tool: "write_file",
    input: WRITE,
    sessionId: "s",
    rule: "paths.ask",
  });
  expect(question.preview).toContain("-old\n+new");
  expect(Date.parse(question.expiresAt) - Date.parse(question.askedAt)).toBe(300_000);
  expect(await operator.calls()).toMatchObject([{ id: question.callId, state: "asking" }]);

  await operator.answer(question.id, { answer: "once" });
  expect(await result).toMatchObject({ ok: true });
  await expect(operator.answer(question.id, { answer: "no" })).rejects.toMatchObject({
    code: "not_found",
  });

  const again = write({ sessionId: "s" });
  await operator.answer((await nextQuestion(operator)).id, { answer: "no", reason: "Enough." });
  expect((await again).error).toMatchObject({
    code: "denied",
    message: expect.stringContaining('"Enough."'),
  });
});

test("`session` covers that session's later calls, and no other's", async () => {
  const { operator, write } = await asking();
  const first = write();
  await operator.answer((await nextQuestion(operator)).id, { answer: "session" });
  expect([await first, await write()]).toMatchObject([{ ok: true }, { ok: true }]);
  void write({ sessionId: "other" });
  expect(await nextQuestion(operator)).toMatchObject({ sessionId: "other" });
});

test("a file that changes meanwhile is asked about again, under a new id", async () => {
  const { operator, write, ws } = await asking();
  void write();
  const first = await nextQuestion(operator);
  writeFileSync(`${ws}/a.lock`, "the user's\n");
  await operator.answer(first.id, { answer: "once" });
  const second = await nextQuestion(operator);
  expect(second.id).not.toBe(first.id);
  expect(second.preview).toContain("-the user's");
});

test("of two answers at once, one counts and the other is refused", async () => {
  const { operator, write, ws } = await asking();
  const [other, result] = [await operatorOn(ws), write()];
  const { id } = await nextQuestion(operator);
  const [yes, no] = await Promise.allSettled([
    operator.answer(id, { answer: "once" }),
    other.answer(id, { answer: "no" }),
  ]);
  expect([yes.status, no.status].sort()).toEqual(["fulfilled", "rejected"]);
  expect((await result).ok).toBe(yes.status === "fulfilled");
});

test("with no operator, one that only looks, or a wait of 0, it is denied and nobody is asked", async () => {
  const alone = await withTools({}, ASK_LOCKS);
  await operatorOn(alone.ws, { attends: false });
  const impatient = await asking({ approvals: { wait_secs: 0 } });
  for (const { registry } of [alone, impatient]) {
    const steps = [];
    const { error } = await registry.execute("write_file", WRITE, {
      onEvent: ({ kind }) => steps.push(kind),
    });
    expect(error.message).toContain("nobody here to ask");
    expect(steps).toEqual(["queued", "ended"]);
  }
});

test("the wait ends with its time, with the console, and with the call", async () => {
  const brief = await asking({ approvals: { wait_secs: 1 } });
  expect((await brief.write()).error.message).toContain("nobody answered within 1 s");
  expect(await brief.operator.approvals()).toEqual([]);

  const { operator, write } = await asking();
  const stopped = write();
  await operator.cancel((await nextQuestion(operator)).callId);
  expect((await stopped).error.code).toBe("cancelled");
  expect(await operator.approvals()).toEqual([]);

  const left = write();
  await nextQuestion(operator);
  await operator.close();
  expect((await left).error.message).toContain("the console was closed");
});

test("a question that a program's approver has can be answered from outside, which withdraws it", async () => {
  const { registry, ws } = await withTools({}, ASK_LOCKS);
  const operator = await operatorOn(ws, { attends: false });
  let signal;
  const approve = (request) => new Promise(() => ({ signal } = request));
  const result = registry.execute("write_file", WRITE, { approve });
  const { id, expiresAt } = await nextQuestion(operator);
  expect([expiresAt, signal.aborted]).toEqual([undefined, false]);
  await operator.answer(id, { answer: "once" });
  expect([(await result).ok, signal.aborted]).toEqual([true, true]);
});

test("an approver's own refusal stands while a console is open", async () => {
  const { operator, write } = await asking();
  expect((await write({ approve: () => false })).error.code).toBe("denied");
  expect(await operator.approvals()).toEqual([]);
});

test("it works in a state folder too long for a socket's address, and after that has been deleted", async (context) => {
  needLinux(context);
  const stateDir = `${makeFolders().root}/${"long-".repeat(30)}`;
  const { operator, write, ws, registry } = await asking({}, { stateDir });
  const live = `${workspaceStateDir(ws, stateDir)}/live`;
  for (let round = 0; round < 2; round++) {
    const result = write();
    await operator.answer((await nextQuestion(operator)).id, { answer: "once" });
    expect((await result).ok).toBe(true);
    rmSync(live, { recursive: true });
    await eventually(() => expect(readdirSync(live).join()).toContain("operator-"));
  }
  await registry.close();
  await operator.close();
  expect(existsSync(live)).toBe(false);
});

test("a long question arrives whole, with Unicode's own line separators in it", async () => {
  const { operator, registry } = await asking();
  const content = `a\u2028b\u2029${"€".repeat(200_000)}`;
  const result = registry.execute("write_file", { path: "a.lock", content });
  const { id, input, preview } = await nextQuestion(operator);
  expect(input.content).toMatch(/^a\u2028b\u2029€/);
  expect(preview).not.toContain("\ufffd");
  await operator.answer(id, { answer: "once" });
  expect((await result).ok).toBe(true);
});

test("a process that has never responded is warned of, and its question is not said to be gone", async () => {
  const [{ ws }, warnings] = [await withTools(), []];
  const operator = await operatorOn(ws, { onWarning: (message) => warnings.push(message) });
  const suspended = await listenIn(`${workspaceStateDir(ws)}/live`, "calls", () => {});
  onTestFinished(suspended.close);
  expect(await operator.approvals()).toEqual([]);
  await expect(operator.answer("0123456789ab", { answer: "once" })).rejects.toMatchObject({
    code: "not_responding",
  });
  expect(warnings).toEqual([expect.stringContaining("does not respond")]);
});
