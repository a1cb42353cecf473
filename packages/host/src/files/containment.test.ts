import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { workspaceStateDir } from "@yantra/config";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CANARY } from "#support/folders";
import { eventually } from "#support/operator";
import { needLinux } from "#support/processes";
import { plainTool, withTools } from "#support/tools";

function expectUntouched({ root, outside }) {
  expect(fs.readdirSync(root).sort()).toEqual(["ws", "ws-other"]);
  expect(fs.readdirSync(outside)).toEqual(["secret.txt"]);
  expect(fs.readFileSync(`${outside}/secret.txt`, "utf8")).toBe(CANARY);
}

async function withLinks(...settings) {
  const tools = await withTools({ "dir/deep/a.txt": "inside\n" }, ...settings);
  const { ws, outside } = tools;
  fs.symlinkSync(outside, `${ws}/out`);
  fs.symlinkSync("../ws-other/secret.txt", `${ws}/file`);
  fs.symlinkSync(`${outside}/new.txt`, `${ws}/dangling`);
  fs.symlinkSync("dir/deep", `${ws}/in`);
  fs.symlinkSync("..", `${ws}/dir/up`);
  fs.symlinkSync("loop", `${ws}/loop`);
  return tools;
}

test.each([
  "out/secret.txt",
  "out/new/deep.txt",
  "file",
  "dangling",
  "../ws-other/secret.txt",
  "out/../ws-other/secret.txt",
  "missing/../out/secret.txt",
  "dir/up/../ws-other/secret.txt",
])("%s is denied to every file tool, and nothing is created", async (path) => {
  const tools = await withLinks();
  for (const [name, input] of [
    ["read_file", { path }],
    ["list_files", { path }],
    ["write_file", { path, content: "x" }],
    ["write_file", { path, content: "x", append: true }],
  ]) {
    expect(await tools.error(name, input)).toMatchObject({ code: "denied" });
  }
  expectUntouched(tools);
});

test("no generated path leaves the workspace", async () => {
  const tools = await withLinks();
  const { registry, ws, root } = tools;
  const names =
    "..,..,.,,out,file,dangling,in,up,loop,dir,deep,a.txt,ws,ws-other,secret.txt,new,é,..\\,%2e%2e";
  const steps = fc.array(fc.constantFrom(...names.split(",")), { minLength: 1, maxLength: 6 });
  // Each climb is short enough to stay below the temporary folder, even if a guard were broken.
  const within = (path) => path.filter((name) => name === ".." || name === "up").length <= 1;
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(".", ws, `${root}/ws-other`),
      steps.filter(within),
      async (start, rest) => {
        const path = [start, ...rest].join("/");
        const results = await registry.executeAll([
          { name: "read_file", input: { path } },
          { name: "list_files", input: { path, recursive: true } },
          { name: "write_file", input: { path, content: "written" } },
        ]);
        for (const result of results) outcomes.add(result.error?.code ?? "ok");
        expect(results[0].output ?? "").not.toContain("canary");
        expect(results[1].output ?? "").not.toMatch(/^(out|\.\.|\/.*)\/secret/m);
        expectUntouched(tools);
      },
    ),
    { numRuns: 500 },
  );
  expect([...outcomes].sort()).toEqual(["denied", "failed", "ok"]);
});

test("nothing escapes while another process swaps a folder for a link", async (context) => {
  needLinux(context);
  const tools = await withTools({ "swapped/secret.txt": "inside\n" });
  const { ws, outside, registry } = tools;
  fs.symlinkSync(outside, `${ws}/link`);
  const script = `
    const { renameSync, rmSync } = require("fs");
    const put = (from, to) => { for (;;) try { return renameSync(from, to) } catch { try { rmSync(to, { recursive: true }) } catch {} } };
    console.log("swapping");
    for (const end = Date.now() + 50000; Date.now() < end; ) {
      put("swapped", "folder"); put("link", "swapped"); put("swapped", "link"); put("folder", "swapped");
    }`;
  const swapper = spawn(process.execPath, ["-e", script], { cwd: ws });
  await once(swapper.stdout, "data");

  const outcomes = new Set();
  try {
    for (let round = 0; round < 4000; round++) {
      const read = await registry.execute("read_file", { path: "swapped/secret.txt" });
      outcomes.add(read.error?.code ?? read.output);
      if (round % 8 > 0) continue;
      await registry.execute("write_file", { path: "swapped/sub/new.txt", content: "x" });
      await registry.execute("write_file", { path: "swapped/log", content: "x", append: true });
    }
  } finally {
    swapper.kill();
    await once(swapper, "exit");
  }
  expect([...outcomes].filter((it) => it !== "failed").sort()).toEqual([
    "     1\tinside\n",
    "denied",
  ]);
  expectUntouched(tools);
});

test("a link that is planted while the call awaits approval is not followed", async () => {
  const approve = () => {
    fs.rmSync(`${tools.ws}/a.txt`);
    fs.symlinkSync(`${tools.outside}/secret.txt`, `${tools.ws}/a.txt`);
    return true;
  };
  const tools = await withTools(
    { "a.txt": "" },
    { policy: { paths: { ask: ["*"] } } },
    { approve },
  );
  expect(await tools.error("read_file", { path: "a.txt" })).toMatchObject({ code: "denied" });
});

test.each([false, true])(
  "a write (append: %s) does not pass through a hard link",
  async (append) => {
    const tools = await withTools();
    fs.linkSync(`${tools.outside}/secret.txt`, `${tools.ws}/hard`);
    await tools.output("write_file", { path: "hard", content: "new", append });
    expect(fs.readFileSync(`${tools.ws}/hard`, "utf8")).toBe(`${append ? CANARY : ""}new`);
    expectUntouched(tools);
  },
);

test("calls leave no descriptor open, however they end", async (context) => {
  needLinux(context);
  // With a shell on offer, the index would open its own descriptors in the background.
  const files = { tools: ["read_file", "list_files", "write_file", "lasting"] };
  const lasting = plainTool("lasting", () => listening());
  const { registry, ws } = await withLinks(
    { agents: { files } },
    { agent: "files", tools: [lasting] },
  );
  // A runtime opens its one socket for consoles at its first call that lasts, which could be in either round.
  const live = `${workspaceStateDir(ws)}/live`;
  const listening = () =>
    eventually(() => expect(fs.readdirSync(live).join()).toMatch(/^calls-/)).then(() => "");
  expect(await registry.execute("lasting")).toMatchObject({ ok: true });
  const round = () =>
    registry.executeAll(
      ["dir", "dir/deep/a.txt", "dir/deep/a.txt/x", "missing", "loop"].flatMap((path) => [
        { name: "read_file", input: { path } },
        { name: "list_files", input: { path, recursive: true } },
        { name: "write_file", input: { path, content: "x" } },
      ]),
    );
  await round();
  const open = fs.readdirSync("/proc/self/fd").length;
  await round();
  expect(fs.readdirSync("/proc/self/fd").length).toBe(open);
});
