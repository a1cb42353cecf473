import * as fs from "node:fs";
import { createRegistry } from "@yantra/registry";
import { createReadFile } from "@yantra/tool-read-file";
import { expect, test, vi } from "vitest";
import { withCli } from "#support/cli";
import { makeFolders } from "#support/folders";
import { plainTool, withTools } from "#support/tools";
import { outputFile, writeOutput } from "./saved-output.js";

const LONG = Array.from({ length: 3000 }, (_, at) => `row ${at + 1}\n`).join("");
const SMALL = { tools: { max_output_bytes: 1000 } };
const nameIn = (text) => /yantra-output:\w+/.exec(text)[0];
const fail = () => Promise.reject(new Error(LONG));

test("what the registry cuts can be read on and searched, in its own session only", async () => {
  const tools = [plainTool("long", () => LONG), plainTool("fail", fail)];
  const { ws, registry, output, error } = await withTools({}, SMALL, { tools });
  const cut = await output("long");
  const [path, offset] = [nameIn(cut), Number(/offset=(\d+)/.exec(cut)[1])];
  expect(cut).toContain(`row ${offset - 1}\n... [output truncated]\nAll of it is in ${path}`);
  expect(await output("read_file", { path, offset, limit: 1 })).toContain(`\trow ${offset}\n`);
  expect(await output("grep", { path, pattern: "row 3000" })).toBe(`${path}:3000:row 3000\n`);
  expect(
    await output("grep", { path: nameIn((await error("fail")).message), pattern: "3000" }),
  ).toContain("row");

  const stranger = await registry.execute("read_file", { path }, { sessionId: "other" });
  expect(stranger.error.message).toContain("no such output");
  expect((await error("read_file", { path: "yantra-output:../memory.db" })).code).toBe("failed");
  expect((await error("write_file", { path, content: "" })).message).toContain("cannot be changed");
  expect(fs.readdirSync(ws)).toEqual([]);
});

test.each([200, 3000])("the middle of a command's %i lines is saved", async (count) => {
  const { output } = await withTools({ f: LONG }, SMALL);
  const path = nameIn(await output("shell_exec", { command: `head -n ${count} f` }));
  expect(await output("grep", { path, pattern: `^row (100|${count})$` })).toBe(
    `${path}:100:row 100\n${path}:${count}:row ${count}\n`,
  );
});

test("output that is parted by NULs is saved as lines", async () => {
  const tools = [plainTool("names", () => LONG.replaceAll("\n", "\0"))];
  const { output } = await withTools({}, SMALL, { tools });
  const path = nameIn(await output("names"));
  expect(await output("read_file", { path, offset: 3000 })).toBe("  3000\trow 3000\n");
});

test("the command finds what an earlier run of it saved", async () => {
  const { yantra } = withCli({ f: LONG, "yantra.toml": "tools.max_output_bytes = 500" });
  const { stdout } = await yantra(["call", "grep", "pattern=row", "limit=3000"]);
  const found = await yantra(["call", "read_file", `path=${nameIn(stdout)}`, "offset=3000"]);
  expect(found.stdout).toBe("  3000\tf:3000:row 3000\n");
});

test("with no state folder, output lasts as long as its session", async () => {
  const { ws, outside } = makeFolders();
  vi.stubEnv("TMPDIR", outside);
  const registry = createRegistry({ workspace: ws, maxOutputBytes: 500 });
  for (const tool of [createReadFile(), plainTool("long", () => LONG)]) registry.register(tool);
  const path = nameIn((await registry.execute("long")).output);
  vi.unstubAllEnvs();
  expect((await registry.execute("read_file", { path, offset: 3000 })).output).toContain(
    "row 3000",
  );
  expect(fs.readdirSync(outside)).toHaveLength(2);
  await registry.close();
  expect(fs.readdirSync(outside)).toEqual(["secret.txt"]);
});

test("saving is private, stops at the budget, and clears away what is old", () => {
  const { ws } = makeFolders({ "output/old": "", "output/recent": "" });
  fs.utimesSync(`${ws}/output/old`, 1, Date.now() / 1000 - 8 * 24 * 3600);
  const owner = { session: { id: "s" }, stateDir: ws };
  const writer = writeOutput(owner, { bytes: 5 });
  for (const chunk of ["abc", "def", "ghi"]) writer.add(Buffer.from(chunk));
  const { name, complete } = writer.finish();
  const file = outputFile(owner, name);
  expect([complete, fs.statSync(file).mode & 0o077]).toEqual([false, 0]);
  expect(fs.readFileSync(file, "utf8")).toMatch(/^abcde\n.*dropped.*\n$/);
  expect(["old", "recent"].map((it) => fs.existsSync(`${ws}/output/${it}`))).toEqual([false, true]);
});

test("a state folder that cannot be written costs only the copy", () => {
  const { ws } = makeFolders({ file: "" });
  expect(writeOutput({ session: { id: "s" }, stateDir: `${ws}/file` }).finish()).toBeUndefined();
});
