import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { CHECKOUT } from "#support/cli";
import { makeFolders, writeFiles } from "#support/folders";
import { needSandbox } from "#support/sandbox";

const PROGRAM = `
import { createRuntime } from "@yantra/runtime";
createRuntime({ workspace: process.argv[2], config: { memory: { enabled: false } } }).then(async ({ registry, close }) => {
  const calls = [
    { name: "write_file", input: { path: "a", content: "a" } },
    { name: "shell_exec", input: { command: "touch ran" } },
    { name: "edit_file", input: { path: "large", edits: [{ old_text: "y", new_text: "z" }] } },
  ];
  console.log(JSON.stringify(await registry.executeAll(calls)));
  await close();
});`;

async function bundleAndRun(format, external) {
  const { root, ws } = makeFolders({ large: `${"x".repeat(2e6)}y` });
  writeFiles(root, { "app/main.js": PROGRAM });
  symlinkSync(`${CHECKOUT}test/node_modules`, `${root}/app/node_modules`);
  const outfile = `${root}/${external.length > 0 ? "app" : "out"}/bundle.${format === "cjs" ? "cjs" : "mjs"}`;
  await build({
    entryPoints: [`${root}/app/main.js`],
    outfile,
    bundle: true,
    platform: "node",
    format,
    external,
    logLevel: "silent",
  });
  const { stdout, stderr } = spawnSync(process.execPath, [outfile, ws], { encoding: "utf8" });
  expect(stderr).not.toContain("no sandbox");
  return { results: JSON.parse(stdout), hasRun: existsSync(`${ws}/ran`) };
}

test.for(["cjs", "esm"])(
  "in a %s bundle, what lacks a part says how to bundle, and no command runs unconfined",
  async (format, context) => {
    await needSandbox(context);
    const advice = { error: { message: expect.stringContaining("--external:@yantra/*") } };
    expect(await bundleAndRun(format, [])).toMatchObject({
      results: [{ ok: true }, advice, advice],
      hasRun: false,
    });
  },
);

test.for(["cjs", "esm"])("that advice works for a %s bundle", async (format, context) => {
  await needSandbox(context);
  expect(await bundleAndRun(format, ["@yantra/*"])).toMatchObject({
    results: Array(3).fill({ ok: true }),
    hasRun: true,
  });
});
