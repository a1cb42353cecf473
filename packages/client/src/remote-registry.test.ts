import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { TOKEN } from "#support/http";
import { IMAGES } from "#support/images";
import { withRemote } from "#support/remote";
import { serve } from "#support/servers";
import { parentTool, plainTool, withTools } from "#support/tools";
import { createRemoteRegistry } from "./remote-registry.js";

const ASKING = { policy: { paths: { ask: ["*.txt"] } } };
const WRITE = { path: "a.txt", content: "new\n" };

test("tools, verdicts and results are those of a local registry", async () => {
  const files = { "a.md": "1\n", "a.png": IMAGES["image/png"] };
  const calls = [
    { id: "one", name: "read_file", input: { path: "a.md" } },
    { name: "read_file", input: '{"path": "a.png"}' },
    { id: "date", name: "read_file", input: { path: new Date() } },
    { name: "read_file", input: { path: "a.md", limit: Number.NaN } },
    { name: "list_files" },
    { id: "", name: "raed_file" },
    { name: "write_file", input: WRITE },
    { name: "grep", input: { pattern: "1" } },
  ];
  async function account({ registry: all }) {
    const registry = all.subset((it) => it.name !== "grep", "no searching");
    return [
      all.schemas(),
      registry.schemas(["grep", "glob"]),
      registry.tools().map(({ name, safetyTier, openWorld }) => [name, safetyTier, openWorld]),
      await registry.executeAll(calls, { withData: true }),
      await registry.executeAll([]),
      (await registry.executeAll(Array(1001).fill(calls[0])))[1000],
      await registry.execute("read_file", { path: "a.md" }, { id: "alone" }),
      await Promise.all(calls.map(({ name, input }) => registry.check(name, input))),
    ];
  }
  expect(await account(await withRemote(files, ASKING))).toEqual(
    await account(await withTools(files, ASKING)),
  );
});

test("a subset holds for child calls, and refuses a name that the server lacks", async () => {
  const parent = parentTool(
    "parent",
    async (_input, { tools }) => (await tools.execute("write_file", WRITE)).error.message,
  );
  const { registry } = await withRemote({}, {}, { tools: [parent] });
  const view = registry
    .subset(["parent", "read_file"], "it only reads")
    .subset(["parent", "write_file"]);
  expect(view.tools().map(({ name }) => name)).toEqual(["parent"]);
  expect((await view.execute("parent")).output).toContain("not offered here: it only reads");
  expect(() => registry.subset(["nothing"])).toThrow('no tool named "nothing"');
});

test("progress and events carry the caller's ids, and a listener that throws changes nothing", async () => {
  const talker = plainTool("talker", (_input, ctx) => ctx.progress("half") ?? "done");
  const { registry, warnings } = await withRemote({}, {}, { tools: [talker] });
  const onEvent = vi.fn();
  const onProgress = vi.fn(() => {
    throw new Error("Oops.");
  });
  const who = { id: "7", sessionId: "équipe 1/2" };
  const result = await registry.execute("talker", {}, { ...who, onProgress, onEvent });
  expect(result).toEqual({ id: "7", ok: true, output: "done", truncated: false });
  expect(onProgress.mock.calls.flat()).toEqual([
    { ...who, tool: "talker", kind: "tool_execution" },
    { ...who, tool: "talker", kind: "progress", message: "half" },
  ]);
  expect(onEvent.mock.calls.flat()).toMatchObject(
    ["queued", "started", "progress", "ended"].map((kind) => ({ ...who, kind })),
  );
  expect(warnings).toEqual(["onProgress failed: Oops."]);
});

test("a client cannot approve its own call, and is told so", async () => {
  const { registry, warnings, ws } = await withRemote({}, ASKING);
  const approve = vi.fn(() => true);
  expect((await registry.execute("write_file", WRITE, { approve })).error.code).toBe("denied");
  expect(approve).not.toHaveBeenCalled();
  expect(warnings).toEqual([expect.stringContaining("`approve` option is not used")]);
  const answered = { pending: {}, answer: "once" };
  expect((await registry.execute("write_file", WRITE, { answered })).error.message).toContain(
    "operator",
  );
  await expect(registry.check("write_file", WRITE, { withPending: true })).rejects.toThrow(
    "operator",
  );
  expect(existsSync(`${ws}/a.txt`)).toBe(false);
});

test("a question is answered on the server, and its preview stays there", async () => {
  const { registry } = await withRemote({ "a.txt": "private\n" }, ASKING, { approve: () => false });
  const events = [];
  await registry.execute("write_file", WRITE, { onEvent: (event) => events.push(event) });
  expect(events.map(({ kind }) => kind)).toEqual(["queued", "asked", "ended"]);
  expect(JSON.stringify(events)).not.toContain("private");
});

test("what only the server can do throws", async () => {
  const { registry } = await withRemote();
  expect(() => registry.register(plainTool("mine", () => ""))).toThrow("Add it to the server");
  const standIn = plainTool("write_file", () => "");
  expect((await registry.execute("write_file", WRITE, { standIn })).error.message).toContain(
    "stand-in",
  );
  expect(() => registry.setMaxOutputBytes(10)).toThrow("tools.max_output_bytes");
  expect(() => registry.tools()[0].execute({})).toThrow("runs on a server");
});

test("each request names the workspace", async () => {
  const other = await serve((_request, response) => response.end("[]"));
  const registry = await createRemoteRegistry({
    url: `${other.url}/yantra`,
    token: "t",
    workspace: "job-1",
  });
  await registry.execute("any");
  expect(other.seen.requests.map(({ url, headers }) => [url, headers["yantra-workspace"]])).toEqual(
    [
      ["/yantra/v1/registry/tools", "job-1"],
      ["/yantra/v1/registry/calls", "job-1"],
    ],
  );
});

test("connecting fails clearly for a wrong token or a wrong server", async () => {
  const [{ url }, other] = [await withRemote(), await serve()];
  await expect(createRemoteRegistry({ url, token: "wrong" })).rejects.toMatchObject({
    code: "unauthorized",
  });
  await expect(createRemoteRegistry({ url: other.url, token: TOKEN })).rejects.toMatchObject({
    code: "bad_answer",
  });
});
