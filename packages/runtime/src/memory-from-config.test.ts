import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { makeFolders } from "#support/folders";
import { serveEmbeddings } from "#support/memory";
import { createRuntime } from "./create-runtime.js";

afterEach(() => vi.unstubAllEnvs());

async function start(memory = {}, { workspace = makeFolders().ws, config, ...options } = {}) {
  const onWarning = vi.fn();
  const runtime = await createRuntime({
    workspace,
    config: { memory, ...config },
    onWarning,
    ...options,
  });
  onTestFinished(runtime.close);
  const { execute, tools } = runtime.registry;
  return {
    ...runtime,
    workspace,
    onWarning,
    names: tools().map(({ name }) => name),
    save: (content) => execute("memory_save", { content }),
    search: async (query) => (await execute("memory_search", { query })).output,
  };
}

test("each workspace has a memory of its own, which lasts and adds nothing to it", async () => {
  const first = await start();
  const [, found] = await Promise.all([first.save("The port is 8443"), first.search("port")]);
  expect(found).toMatch(/^1\. \[score: 0\.\d\d\] The port is 8443$/);
  await first.close();
  await expect(first.memory.search("port")).rejects.toThrow("closed");
  expect(await (await start({}, { workspace: first.workspace })).search("port")).toBe(found);
  expect(await (await start()).search("port")).toBe("No matching memories found.");
  expect(readdirSync(first.workspace)).toEqual([]);
});

test.each([
  [{ enabled: false }, "memory.enabled"],
  [{ db_path: "notes.txt" }, "notes.txt: file is not a database."],
  [{ db_path: "notes.txt/memory.db" }, "Cannot open"],
])("with %j the other tools work, and one warning says why", async (memory, reason) => {
  const { ws } = makeFolders({ "notes.txt": "Not a database\n", a: "a" });
  const config = { agents: { a: { tools: ["read_file", "memory_search"] } } };
  const runtime = await start(memory, { workspace: ws, config, agent: "a" });
  expect([runtime.names, runtime.memory]).toEqual([["read_file"], undefined]);
  expect(runtime.warnings).toEqual([expect.stringContaining(reason)]);
  expect((await runtime.registry.execute("read_file", { path: "a" })).ok).toBe(true);
  expect(readFileSync(`${ws}/notes.txt`, "utf8")).toBe("Not a database\n");
});

test("the read-only profile can search but not save", async () => {
  const { save, search } = await start({}, { config: { profile: "read-only" } });
  expect((await save("a")).error.code).toBe("denied");
  expect(await search("a")).toBe("No matching memories found.");
});

test("file tools cannot open a store inside the workspace", async () => {
  const { registry, workspace } = await start({ db_path: "data/m.db" });
  symlinkSync("data", `${workspace}/alias`);
  for (const path of ["data/m.db", "alias/m.db-shm", "data/m.db-wal"]) {
    expect((await registry.execute("read_file", { path })).error.code).toBe("denied");
    expect((await registry.execute("write_file", { path, content: "" })).error.code).toBe("denied");
  }
  expect((await registry.execute("write_file", { path: "data/m.txt", content: "" })).ok).toBe(true);
});

describe("an endpoint", () => {
  async function withEndpoint(more) {
    const { baseUrl, seen } = await serveEmbeddings();
    const runtime = await start({ embedding: { backend: "openai", base_url: baseUrl, ...more } });
    await runtime.save("My car is red");
    return { ...runtime, keys: seen.requests.map(({ headers }) => headers.authorization) };
  }

  test("gets the key that is named", async () => {
    vi.stubEnv("MY_KEY", "k-1");
    const { search, keys } = await withEndpoint({ api_key_env: "MY_KEY" });
    expect(await search("automobile")).toContain("My car is red");
    expect(keys).toEqual(["Bearer k-1"]);
  });

  test("does not get OpenAI's key unasked", async () => {
    vi.stubEnv("OPENAI_API_KEY", "k-1");
    expect((await withEndpoint()).keys).toEqual([undefined]);
  });

  test("is not called while its key is missing, and memory works by words", async () => {
    const { search, keys, onWarning } = await withEndpoint({ api_key_env: "NO_SUCH_KEY" });
    expect(await search("red")).toContain("My car is red");
    expect(keys).toEqual([]);
    expect(onWarning.mock.calls).toEqual([
      [expect.stringContaining("NO_SUCH_KEY, which is not set")],
    ]);
  });
});

test.each([
  [{ model: "m" }, "needs a backend"],
  [{ weight: 1.5 }, "from 0 to 1, not 1.5"],
  [{ base_url: "http://me:secret@127.0.0.1" }, /base_url must be .* password\.$/],
  [{ api_key_env: "sk-secret" }, /api_key_env must be .* not its value\.$/],
])("the embedding settings %j stop the start", async (embedding, message) => {
  await expect(start({ embedding })).rejects.toThrow(message);
});
