import { expect, test, vi } from "vitest";
import { matchOutput } from "#support/page-output";
import { blocksOf } from "#support/pages";
import { needLinux } from "#support/processes";
import { runPage } from "#support/run-page";
import { needProgram } from "#support/sandbox";

const files = { "yarn.lock": "left-pad@1.2.0\n" };

test("a call waits for the console, and its model is told why it was denied", async () => {
  let call;
  await runPage("docs/guides/approvals.md", {
    files,
    before: {
      async "yantra approvals list"({ start, sh }) {
        call = start(
          "yantra call --session mcp-4c1e07 write_file path=yarn.lock content=$'left-pad@1.3.0\\n'",
        );
        await vi.waitFor(
          async () => expect(await sh("yantra approvals list")).toContain("yarn.lock"),
          60_000,
        );
      },
    },
  });
  expect(await call.ended).toBe(3);
  expect(call.printed()).toContain("Run yarn upgrade instead.");
}, 180_000);

test("the prompt on a terminal is as shown, and takes a reason", async (context) => {
  needLinux(context);
  needProgram(context, "script");
  const [settings, prompt] = blocksOf("docs/guides/approvals.md");
  const [command, ...shown] = prompt.code.slice("$ ".length).split("\n");
  const { start } = await runPage("empty.md", {
    text: "",
    files: { ...files, "yantra.toml": settings.code, "call.sh": command },
  });
  const terminal = start(`
    { until grep -qs Allow screen; do sleep 0.1; done; echo "Too early."; } |
      script -qefc "bash call.sh" screen`);
  expect(await terminal.ended).toBe(3);
  const screen = terminal.printed().replaceAll("\r", "");
  const expected = `${shown.join("\n").trimEnd()} Too early.\ndenied: …Too early.…`;
  expect(matchOutput(expected, screen), screen).toBeDefined();
}, 120_000);
