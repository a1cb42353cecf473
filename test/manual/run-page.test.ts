import { expect, test } from "vitest";
import { matchOutput } from "#support/page-output";
import { runPage } from "#support/run-page";

const block = (info, code) => `\`\`\`${info}\n${code}\n\`\`\`\n`;
const run = (...blocks) => runPage("page.md", { text: blocks.join("\n") });

test.each([
  ["a  b", "a b\n\n", true],
  ["a", "a\nb", false],
  ["  a", "a", false],
  ["a\n…\nd", "a\nb\nc\nd", true],
  ["a\n…\nd", "a\nd", true],
  ["…\nd", "d\ne", false],
  ["a … d", "a b\nc d", false],
  ["took 24 ms on 12-25 10:50:22", "took 1.2 s on 01-02 03:04:05", true],
  ["3 files", "4 files", false],
])("%j beside the output %j matches: %s", (shown, printed, isMatch) => {
  expect(matchOutput(shown, printed) !== undefined).toBe(isMatch);
});

test("a page's examples share a folder, variables and the ids that they were shown", async () => {
  const { sh } = await run(
    block("text file=sub/a.txt", "one"),
    block("sh", "cd sub; export WORD=two; pwd; yantra call write_file path=b content=x >/dev/null"),
    block("text output", "/home/you/project/sub"),
    block("sh", "yantra undo"),
    block("text output", "Undid 5a6529537f2f, write_file b\n  delete b"),
    block("sh", "yantra diff --stat 5a6529537f2f >stat"),
    block("js", 'import "@yantra/core";\nconsole.log(process.env.WORD);'),
    block("text output", "two"),
    block("ts", 'import "ai";\nconst n: number = 3;\nconsole.log(n, process.env.WORD);'),
    block("text output", "3 two"),
    block("sh background", "echo ready; sleep 600"),
    block("text output", "ready"),
    block("sh background", "(echo detached; sleep 600) &"),
    block("text output", "detached"),
  );
  expect(await sh("cat a.txt stat")).toMatch(/^one\n.* b\b/);
});

test.each([
  ["other output", [block("sh", "echo a"), block("text output", "b")], "the output at page.md:1"],
  ["output that is not shown", [block("js", "console.log(1)")], "the output at"],
  ["a failure", [block("sh", "false\ntrue")], "the exit code"],
  ["an unknown setting", [block("toml", "[tools]\nnonsense = 1")], "nonsense"],
  ["a block that nothing checks", [block("text", "a")], "nothing checks"],
])("%s fails the page", async (_, blocks, message) => {
  await expect(run(...blocks)).rejects.toThrow(message);
});
