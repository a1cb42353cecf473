import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRuntime } from "@yantra/runtime";
import { expect, test, vi } from "vitest";
import { makeFolders } from "#support/folders";
import { isAlive, needLinux } from "#support/processes";
import { isRunning, needSandbox, uniqueSeconds } from "#support/sandbox";
import { serve } from "#support/servers";

const children = () =>
  readdirSync("/proc").filter((pid) => {
    try {
      return (
        isAlive(pid) &&
        readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ")[1] === `${process.pid}`
      );
    } catch {
      return false;
    }
  });
const descriptors = () => readdirSync("/proc/self/fd").length;

/** A hundred calls of every kind, of which some fail and some are cancelled. */
async function round(registry, sessionId, url, sleep) {
  const path = `${sessionId}/notes.txt`;
  const light = (at) => [
    { name: "write_file", input: { path, content: `one ${at}\n` } },
    { name: "edit_file", input: { path, edits: [{ old_text: "one", new_text: "two" }] } },
    { name: "read_file", input: { path } },
    { name: "read_file", input: { path: at % 2 ? "missing" : "../ws-other/secret.txt" } },
    { name: "list_files", input: { path: "." } },
    { name: "glob", input: { pattern: "**/*.txt" } },
    { name: "memory_search", input: { query: "note" } },
    { name: "nope" },
    { name: "read_file", input: "{" },
  ];
  const heavy = [
    { name: "grep", input: { pattern: "two" } },
    { name: "web_fetch", input: { url } },
    { name: "web_fetch", input: { url: `${url}/broken` } },
    { name: "memory_save", input: { content: `note of ${sessionId}` } },
    { name: "shell_exec", input: { command: "head -c 5000 /dev/zero" } },
    { name: "shell_exec", input: { command: `${sleep} & echo up` } },
    { name: "shell_exec", input: { command: sleep, background: true } },
    { name: "shell_process", input: { action: "list" } },
    { name: "read_file", input: { path: sessionId } },
  ];
  const results = await registry.executeAll(
    [...Array.from({ length: 10 }, (_, at) => light(at)).flat(), ...heavy],
    { sessionId },
  );
  results.push(
    await registry.execute(
      "shell_exec",
      { command: sleep },
      { sessionId, signal: AbortSignal.timeout(30) },
    ),
  );
  return results.map((result) => (result.ok ? "ok" : result.error.code));
}

test("ten thousand mixed calls leave no process, descriptor or temporary file", {
  timeout: 600_000,
}, async (context) => {
  needLinux(context);
  await needSandbox(context);
  const { root, ws } = makeFolders();
  mkdirSync(`${root}/tmp`);
  vi.stubEnv("TMPDIR", `${root}/tmp`);
  const site = await serve(({ url }, response) =>
    url === "/broken"
      ? response.destroy()
      : response
          .writeHead(200, { "content-type": "text/html", connection: "close" })
          .end("<h1>Hello</h1>"),
  );
  const sleep = `sleep ${uniqueSeconds()}`;
  const config = {
    profile: "autonomous",
    tools: { max_output_bytes: 2000 },
    policy: { hosts: { allow_private: [site.host] } },
  };

  async function work(rounds) {
    const { registry, close } = await createRuntime({ workspace: ws, config });
    const outcomes = [];
    for (let at = 0; at < rounds; at++) {
      outcomes.push(...(await round(registry, `s${at % 2}`, site.url, sleep)));
      if (at % 9 === 8) await Promise.all(["s0", "s1"].map(registry.closeSession));
    }
    await close();
    return outcomes;
  }
  // Node opens a few descriptors of its own at their first use.
  await work(1);
  const before = { children: children(), descriptors: descriptors() };
  const outcomes = await work(100);

  expect([outcomes.length, outcomes.filter((it) => it === "ok").length]).toEqual([10_000, 6700]);
  await vi.waitFor(() => {
    expect([children().filter((pid) => !before.children.includes(pid)), isRunning(sleep)]).toEqual([
      [],
      false,
    ]);
    expect(descriptors()).toBeLessThanOrEqual(before.descriptors);
  }, 10_000);
  expect([readdirSync(`${root}/tmp`), readdirSync(ws, { recursive: true }).sort()]).toEqual([
    [],
    ["s0", "s0/notes.txt", "s1", "s1/notes.txt"],
  ]);
});
