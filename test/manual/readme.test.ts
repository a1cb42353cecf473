import { expect, test } from "vitest";
import { runPage } from "#support/run-page";
import { needSandbox } from "#support/sandbox";
import { installCodex } from "#support/stand-ins";

test("the README's examples work, and its undo brings the files back", async (context) => {
  await needSandbox(context);
  const { sh } = await runPage("README.md", {
    files: { "README.md": "# My project\n", "src/app.js": "// My app\n" },
    before: {
      "rm -rf": ({ sh }) => sh("yantra init"),
      "yantra exec": installCodex('echo "// More" >> src/app.js'),
    },
  });
  expect(await sh("cat src/app.js")).toBe("// My app\n// More\n");
}, 180_000);
