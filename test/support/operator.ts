import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { createRemoteOperator } from "@yantra/client";
import { openOperator } from "@yantra/runtime/operator";
import { expect, onTestFinished, vi } from "vitest";
import { BIN } from "./cli.js";

export const ASK_LOCKS = { policy: { paths: { ask: ["*.lock"] } } };

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** An operator in this process, for one test. */
export async function operatorOn(workspace, options = {}) {
  const operator = await openOperator({ workspace, ...options });
  onTestFinished(operator.close);
  return operator;
}

/** The built command's console, for a `withCli`. */
export async function consoleOf({ ws, env }, flags = []) {
  const child = spawn(process.execPath, [BIN, ...flags, "console"], { cwd: ws, env });
  onTestFinished(() => child.kill("SIGKILL"));
  const [line] = await once(createInterface({ input: child.stdout }), "line");
  const { origin: url, hash } = new URL(/http\S+/.exec(line)[0]);
  const token = new URLSearchParams(hash.slice(1)).get("token");
  return { child, url, token, operator: createRemoteOperator({ url, token }) };
}

export const nextQuestion = (operator) =>
  eventually(async () => {
    const waiting = await operator.approvals();
    expect(waiting).toHaveLength(1);
    return waiting[0];
  });

export const startedCall = (operator) =>
  eventually(async () => {
    const [call] = await operator.calls({ outcome: "running" });
    expect(call?.state).toBe("started");
    return call;
  });

/** Resolves to the list that the events are added to, once the first has come. */
export async function collectEvents(operator) {
  const [events, done] = [[], new AbortController()];
  onTestFinished(() => done.abort());
  void (async () => {
    for await (const event of operator.events(done.signal)) events.push(event);
  })().catch((error) => events.push(error));
  await eventually(() => expect(events[0]?.type).toBe("ready"));
  return events;
}
