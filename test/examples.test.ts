import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKOUT, withCli } from "#support/cli";

const LICENSE = "MIT License\n\nText\n";

test("npm start runs the first turn in the folder where it was typed", () => {
  const { ws, env } = withCli({ LICENSE, "packages/tools/read-file/index.ts": "" });
  const args = [
    "start",
    "--silent",
    "--prefix",
    CHECKOUT,
    "--",
    "batch",
    `${CHECKOUT}examples/first-turn.json`,
  ];
  const stdout = execFileSync("npm", args, { cwd: ws, env, encoding: "utf8" });
  expect(stdout.match(/^[✓✗] \w+/gm)).toEqual([
    "✓ list_files",
    "✓ read_file",
    "✓ write_file",
    "✓ shell_exec",
    "✗ read_file",
  ]);
  expect(stdout).toContain('denied: "../../etc/passwd" is outside the workspace');
  expect(stdout).toMatch(/\n5 calls: 4 ok, 1 denied\n$/);
  expect(readFileSync(`${ws}/tmp/hello.txt`, "utf8")).toBe("Hello from a model.\n");
});

test.each([
  ["one-tool.js", /read_file.*\n {5}1\tMIT License\n\ndenied: /],
  ["own-tool.js", /output: '3 lines'/],
])("%s runs on the built packages", (file, expected) => {
  const { ws, env } = withCli({ LICENSE });
  expect(
    String(execFileSync(process.execPath, [`${CHECKOUT}examples/${file}`], { cwd: ws, env })),
  ).toMatch(expected);
});
