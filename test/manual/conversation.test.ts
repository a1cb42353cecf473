import { spawn } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { endProcess } from "#support/cli";
import { withModel } from "#support/model";
import { matchOutput } from "#support/page-output";
import { blocksOf } from "#support/pages";
import { needLinux } from "#support/processes";
import { runPage } from "#support/run-page";
import { needProgram, needSandbox } from "#support/sandbox";
import { fixingSum, SUM_FILES } from "./fix-sum.js";

const PASTE = `\x1b[200~${"TypeError: Cannot read properties of undefined\n".repeat(48)}\x1b[201~`;

/** What stays on the screen. A status or a prompt is redrawn from the start of its line. */
const screenOf = (raw) =>
  raw
    .split(/\r*\n/)
    .map((line) => stripVTControlCharacters(line.replaceAll("\x1b[1G", "\r").split("\r").at(-1)))
    .join("\n");

test("the guide to conversations, typed on a terminal", { timeout: 240_000 }, async (context) => {
  needLinux(context);
  needProgram(context, "script");
  await needSandbox(context);
  const model = await withModel(fixingSum());
  const { ws, env } = await runPage("docs/guides/conversation.md", {
    files: SUM_FILES,
    env: { TERM: "xterm", ANTHROPIC_API_KEY: "k", ANTHROPIC_BASE_URL: model.url },
  });

  const [start, ...transcripts] = blocksOf("docs/guides/conversation.md");
  const command = `stty cols 120 rows 40; exec ${start.code}`;
  const child = spawn("script", ["-qefc", command, "/dev/null"], { cwd: ws, env });
  onTestFinished(() => endProcess(child));
  let raw = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    raw += chunk;
  });
  await vi.waitFor(() => expect(screenOf(raw)).toMatch(/\n> $/), 60_000);

  for (const { code, where } of transcripts) {
    const line = /^> (.*)/.exec(code)[1];
    const hasPaste = line.includes("[paste");
    // The last line so far is the prompt.
    raw = raw.slice(raw.lastIndexOf("\n") + 1);
    child.stdin.write(hasPaste ? line.replace(/\[paste.*/, PASTE) : `${line}\r`);
    const shown = hasPaste ? code : `${code}\n> `;
    await vi.waitFor(() => {
      if (!matchOutput(shown, screenOf(raw))) expect(screenOf(raw), where).toBe(shown);
    }, 60_000);
  }
});
