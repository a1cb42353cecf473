import { test } from "vitest";
import { runPage } from "#support/run-page";
import { installUvx } from "#support/stand-ins";

test("the guide to scripts", { timeout: 240_000 }, async (context) => {
  await runPage("docs/guides/scripts.md", {
    files: {
      "src/users.js": "export const getUser = () => ({});\n",
      "src/page.js": 'import { getUser } from "./users.js";\ngetUser();\n',
    },
    before: { uvx: installUvx(context) },
  });
});
