import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { runPage } from "#support/run-page";
import { needProgram, needSandbox } from "#support/sandbox";
import { serve } from "#support/servers";
import { installCodex } from "#support/stand-ins";

test("an agent runs under exec and is undone, and a client is set up and restored", async (context) => {
  await needSandbox(context);
  needProgram(context, "curl");
  const server = await serve();
  const { ws } = await runPage("docs/guides/coding-agent.md", {
    files: { ".env": "KEY=made-up\n", "src/parse.ts": "// Parses.\n" },
    swap: { "192.168.1.20:5432": new URL(server.url).host },
    before: {
      "yantra exec": installCodex(`
        grep -qs KEY .env && exit 1
        for try in 1 2; do curl --silent --noproxy "" ${server.url}; done >/dev/null
        echo "// More." >> src/parse.ts; echo "// A test." > src/parse.test.ts`),
    },
  });
  expect(server.seen.requests).toEqual([]);
  expect(existsSync(`${ws}/.codex`)).toBe(false);
}, 180_000);
