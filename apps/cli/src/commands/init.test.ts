import * as fs from "node:fs";
import { expect, test } from "vitest";
import { withCli } from "#support/cli";
import { writeFiles } from "#support/folders";
import { git, makeRepository } from "#support/sandbox";

test("init keeps the shell's state, limits output, and keeps its file out of git", async () => {
  const { ws, yantra } = withCli({ "sub/a": "word\n".repeat(10_000) });
  makeRepository(ws);
  await yantra(["init"]);
  expect(git(ws, "status", "--short")).toBe("");
  const calls = ["cd sub", "cat a"].map((command) => ({ name: "shell_exec", input: { command } }));
  const { stdout } = await yantra(["batch", "-", "--json"], { stdin: JSON.stringify(calls) });
  expect(stdout).toMatch(/50000 bytes in all.*yantra-output:/);
  expect(stdout.length).toBeLessThan(45_000);
});

test("an external sandbox needs trust, and then doctor says what holds", async () => {
  const { ws, yantra } = withCli();
  const run = () =>
    yantra([
      "call",
      "shell_exec",
      "command=echo $(printenv YANTRA_SANDBOX || echo none) | tee made",
    ]);
  writeFiles(ws, { "yantra.toml": '[sandbox]\nmode = "external"\n' });
  const env = { YANTRA__PROFILE: "autonomous" };
  expect((await yantra(["tools"], { env })).stderr).toMatch(/trust/);
  writeFiles(ws, { "yantra.toml": 'profile = "autonomous"\n[sandbox]\nmode = "external"\n' });
  await yantra(["trust"]);
  expect(await run()).toMatchObject({ code: 0, stderr: "" });
  expect(fs.readFileSync(`${ws}/made`, "utf8")).toBe("none\n");
  expect((await yantra(["doctor"])).stdout).toMatch(
    /! sandbox .*vouch.*\n.*still hold.*\n.*do not/,
  );
});
