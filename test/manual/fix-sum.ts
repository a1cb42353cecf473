// The task that the pages about the agent show: a project with a failing test, and a model that fixes it.
import { calling, counting } from "#support/model";

export const SUM_FILES = {
  "sum.mjs": "export const sum = (a, b) => a - b;\n",
  "sum.test.mjs": `import { sum } from "./sum.mjs";
if (sum(1, 2) !== 3) {
  console.log("sum(1, 2) is " + sum(1, 2) + ", not 3");
  process.exitCode = 1;
}
`,
};

/** A reply with a fixed count of tokens, so that a page's totals do not depend on the prompt. */
export const counted = (reply) => ({
  ...(typeof reply === "string" ? { content: reply } : reply),
  usage: { ...counting(3000), output_tokens: 40 },
});

export const fixingSum = () =>
  [
    calling(["shell_exec", { command: "node sum.test.mjs" }]),
    calling(["edit_file", { path: "sum.mjs", edits: [{ old_str: "a - b", new_str: "a + b" }] }]),
    calling(["shell_exec", { command: "node sum.test.mjs" }]),
    "The function subtracted. The test passes now.",
  ].map(counted);
