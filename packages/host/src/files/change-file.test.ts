import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { BIN, CHECKOUT, withCli } from "#support/cli";
import { plainTool, withTools } from "#support/tools";

const slots = (count, word) =>
  Array.from({ length: count }, (_, at) => `<${word} ${at}>\n`).join("");
const fill = (at) => ({
  path: "f",
  edits: [{ old_text: `<todo ${at}>`, new_text: `<done ${at}>` }],
});
const READ_WRITE = { effects: () => ["read", "write"].map((kind) => ({ kind, path: "f" })) };

test("ten edits at once from ten sessions all land", async () => {
  const { ws, registry } = await withTools({ f: slots(10, "todo") });
  await Promise.all(
    Array.from({ length: 10 }, (_, at) =>
      registry.execute("edit_file", fill(at), { sessionId: `s${at}` }),
    ),
  );
  expect(fs.readFileSync(`${ws}/f`, "utf8")).toBe(slots(10, "done"));
});

test("edits and appends from four processes all land", async () => {
  const { ws, yantra } = withCli({ f: slots(160, "todo") });
  const runs = [0, 1, 2, 3].map((process) => {
    const calls = Array.from({ length: 40 }, (_, at) => [
      { name: "edit_file", input: fill(4 * at + process) },
      { name: "write_file", input: { path: "f", content: "+", append: true } },
    ]);
    return yantra(["batch", "-"], { stdin: JSON.stringify(calls.flat()) });
  });
  for (const { stdout } of await Promise.all(runs)) expect(stdout).toContain("80 calls: 80 ok");
  expect(fs.readFileSync(`${ws}/f`, "utf8")).toBe(slots(160, "done") + "+".repeat(160));
  expect(fs.readdirSync(ws)).toEqual(["f"]);
});

test("another process's lock holds an edit back, until that process is killed", async () => {
  const { ws, registry } = await withTools({ f: slots(1, "todo") });
  const holder = spawn(process.execPath, [
    "--input-type=module",
    "-e",
    `const { createRegistry } = await import("${CHECKOUT}packages/registry/dist/index.js");
     const registry = createRegistry({ workspace: process.argv[1] });
     registry.register({ ...${JSON.stringify(plainTool("hold"))}, effects: ${READ_WRITE.effects},
       execute: (_, ctx) => ctx.files.update("f", () => new Promise(() => console.log("held"))) });
     await registry.execute("hold");`,
    ws,
  ]);
  onTestFinished(() => holder.kill());
  await once(holder.stdout, "data");
  const held = await registry.execute("edit_file", fill(0), { signal: AbortSignal.timeout(300) });
  expect(held.error.code).toBe("cancelled");
  holder.kill("SIGKILL");
  expect((await registry.execute("edit_file", fill(0))).ok).toBe(true);
});

test("a change that never returns gives up its lock with its call", async () => {
  const { registry, output, error } = await withTools({ f: slots(1, "todo") });
  const hang = (_, ctx) => ctx.files.update("f", () => new Promise(() => {}));
  registry.register(plainTool("hang", hang, { ...READ_WRITE, timeoutMs: 100 }));
  expect((await error("hang")).code).toBe("timeout");
  await output("edit_file", fill(0));
});

test("what an editor saves in mid-update is not lost", async () => {
  const { ws, registry, output } = await withTools({ f: "a" });
  const change = (bytes) => {
    if (String(bytes) === "a") fs.writeFileSync(`${ws}/f`, "saved");
    return Buffer.from(`${bytes}!`);
  };
  registry.register(
    plainTool("t", async (_, ctx) => (await ctx.files.update("f", change)).path, READ_WRITE),
  );
  await output("t");
  expect(fs.readFileSync(`${ws}/f`, "utf8")).toBe("saved!");
});

test("an update needs the grant to read", async () => {
  const { registry, error } = await withTools({ f: "a" });
  const effects = () => [{ kind: "write", path: "f" }];
  registry.register(
    plainTool("t", (_, ctx) => ctx.files.update("f", (bytes) => bytes), { effects }),
  );
  expect((await error("t")).code).toBe("denied");
});

test.each([
  [{ content: "x".repeat(100_000) }],
  [{ content: "x".repeat(100_000), append: true }],
  [{ content: "x".repeat(30_000), append: true }],
])("write %# runs out of room, and leaves the old content", (input) => {
  const { ws, env } = withCli({ f: "old" });
  // A limit on file size fails a write midway, as a full disk does.
  const script = `trap "" XFSZ; ulimit -f 16; exec "$@" call write_file -`;
  const { stderr } = spawnSync("sh", ["-c", script, "sh", process.execPath, BIN], {
    cwd: ws,
    env: { ...env, YANTRA__MEMORY__ENABLED: "false" },
    input: JSON.stringify({ path: "f", ...input }),
  });
  expect(String(stderr)).toContain("file too large");
  expect([fs.readdirSync(ws), fs.readFileSync(`${ws}/f`, "utf8")]).toEqual([["f"], "old"]);
});

test.each([false, true])(
  "a kill in mid-write leaves the old content (append: %s)",
  async (append) => {
    const { ws, start, yantra } = withCli({ f: "old" });
    const content = "x".repeat(30e6);
    const { child, done } = start(["call", "write_file", "-"], {
      stdin: JSON.stringify({ path: "f", content, append }),
    });
    const watcher = fs.watch(ws, () => child.kill("SIGKILL"));
    await done.finally(() => watcher.close());
    // On a busy machine the kill may come too late. It never leaves a part.
    expect([3, content.length + (append ? 3 : 0)]).toContain(fs.statSync(`${ws}/f`).size);
    await yantra(["call", "write_file", "path=f", "content=new"]);
    expect(fs.readdirSync(ws)).toEqual(["f"]);
  },
);
