import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { plainTool, withTools } from "#support/tools";

const effects = () => [
  { kind: "write", path: "." },
  { kind: "read", path: "." },
  { kind: "exec", command: "touch late" },
];

test("what a stopped tool hands over joins the message", async () => {
  const { registry, error } = await withTools();
  const execute = (_input, { signal }) => once(signal, "abort").then(() => "got to step 3");
  registry.register(plainTool("slow", execute, { timeoutMs: ({ ms }) => ms }));
  expect(await error("slow", { ms: 20 })).toEqual({
    code: "timeout",
    message: expect.stringMatching(/^slow timed out after 0.02 s.*\ngot to step 3$/),
  });
});

test.each([
  ["never returns", () => new Promise(() => {})],
  ["has returned", () => "done"],
])("a tool that %s holds up nothing, and keeps no access", async (_, finish) => {
  const { ws, registry, output } = await withTools({ f: "" });
  let ctx;
  let file;
  const execute = async (_input, given) => {
    ctx = given;
    file = await ctx.files.open("f");
    return finish();
  };
  registry.register(plainTool("t", execute, { timeoutMs: 300, effects }));
  registry.execute("t");
  expect(await output("list_files", { path: "." })).toBe("f\n");
  for (const late of [
    () => ctx.files.write("late", "x"),
    () => ctx.files.readText("f"),
    () => file.read(new Uint8Array(1)),
    () => ctx.processes.run("touch late"),
  ]) {
    await expect(late()).rejects.toThrow("The call has ended");
  }
  expect(readdirSync(ws)).toEqual(["f"]);
});

test("a call that is cancelled beforehand does not run", async () => {
  const { registry } = await withTools();
  const execute = vi.fn();
  registry.register(plainTool("t", execute));
  expect((await registry.execute("t", {}, { signal: AbortSignal.abort() })).error.code).toBe(
    "cancelled",
  );
  expect(execute).not.toHaveBeenCalled();
});

test("a timeout too long for a timer does not fire at once", async () => {
  const { registry, output } = await withTools();
  const execute = () => new Promise((done) => setTimeout(done, 20, "done"));
  registry.register(plainTool("t", execute, { timeoutMs: Number.POSITIVE_INFINITY }));
  expect(await output("t")).toBe("done");
});
