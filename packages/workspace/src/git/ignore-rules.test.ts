import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { writeFiles } from "#support/folders";
import { withTools } from "#support/tools";

const RULES = {
  ".gitignore": "# note\r\n*.log\r\n!keep.log\nbuild/\n/top\ndocs/*.tmp\n\\#hash\n",
  "pkg/.gitignore": "!build/\n/local\ncache\nsub/deep\n",
  "[id]/.gitignore": "x\n",
};
const NAMES = [
  "a.log",
  "A.LOG",
  "keep.log",
  "build/x",
  "top",
  "docs/a.tmp",
  "local",
  "cache/x",
  "sub/deep",
  "#hash",
  "x",
  ".hidden",
];
const files = Object.fromEntries(
  ["", "pkg/", "pkg/in/", "[id]/"].flatMap((folder) =>
    NAMES.map((name) => [folder + name, "hit\n"]),
  ),
);

async function found({ output }, path) {
  const globbed = await output("glob", { pattern: "**/*", path });
  const grepped = await output("grep", { pattern: ".", path, limit: 1000 });
  const paths = globbed.split("\n").filter(Boolean);
  expect([...new Set(grepped.match(/^[^:\n]+(?=:)/gm))]).toEqual(paths);
  return paths;
}

test.each([".", "pkg", "pkg/in", "[id]"])(
  "in %s, glob and grep see what git sees, with or without a repository",
  async (path) => {
    const tools = await withTools({ ...files, ...RULES });
    const env = { PATH: process.env.PATH };
    const git = (...args) =>
      execFileSync("git", args, { cwd: tools.ws, env, encoding: "utf8", stdio: "pipe" });
    git("init");
    const listed = git("--literal-pathspecs", "ls-files", "-oz", "--exclude-standard", path);
    const expected = listed.split("\0").filter(Boolean).sort();
    expect(await found(tools, path)).toEqual(expected);
    rmSync(`${tools.ws}/.git`, { recursive: true });
    expect(await found(tools, path)).toEqual(expected);
  },
);

test("rules from above the workspace count only inside a repository, and never hide all of it", async () => {
  const tools = await withTools({ a: "hit", b: "hit", c: "hit" });
  writeFiles(tools.root, { ".gitignore": "a\n" });
  expect(await found(tools, ".")).toEqual(["a", "b", "c"]);
  writeFiles(tools.root, { ".git/info/exclude": "b\n" });
  expect(await found(tools, ".")).toEqual(["c"]);
  writeFiles(tools.root, { ".gitignore": "*\n" });
  expect(await found(tools, ".")).toEqual(["a", "b", "c"]);
});

test("an ignored folder that is named is searched throughout", async () => {
  const tools = await withTools({
    ".git/HEAD": "hit",
    ".gitignore": "deps\ndist\n",
    "deps/a/dist/x": "hit",
  });
  expect(await found(tools, "deps")).toEqual(["deps/a/dist/x"]);
  expect(await tools.output("glob", { pattern: "deps/**/x" })).toBe("deps/a/dist/x\n");
});

test.each([
  [".gitignore", "env/*"],
  ["env/.gitignore", "*"],
])("so is one whose contents %s ignores with %s", async (file, rule) => {
  const tools = await withTools({ ".git/HEAD": "", a: "a", [file]: rule, "env/lib/x": "hit" });
  expect(await found(tools, "env")).toContain("env/lib/x");
  expect(await found(tools, ".")).not.toContain("env/lib/x");
});
