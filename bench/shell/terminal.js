// A line typed into Python's REPL and its answer, through the registry at default settings, beside bare node-pty.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { createRuntime } from "@yantra/runtime";
import { race } from "../figures.js";

const ROUNDS = Array.from({ length: 2000 }, (_, at) => at + 1000);
const PROMPT = ">>> ";

/** @returns {{ type(line: string): Promise<string>, close(): void }} `type` resolves at the next prompt. */
function bareTerminal() {
  const terminal = spawn("python3", ["-q"], { cols: 120, rows: 40 });
  let text = "";
  let onPrompt = (/** @type {string} */ _text) => {};
  terminal.onData((chunk) => {
    text += chunk;
    if (text.endsWith(PROMPT)) onPrompt(text);
  });
  return {
    type: (line) =>
      new Promise((resolve) => {
        [text, onPrompt] = ["", resolve];
        terminal.write(line);
      }),
    close: () => terminal.kill(),
  };
}

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row>}
 */
export async function measureTerminal(scratch) {
  const workspace = join(scratch, "terminal");
  mkdirSync(workspace);
  const { registry, close } = await createRuntime({
    workspace,
    stateDir: join(scratch, "terminal-state"),
    config: { sandbox: { mode: "require" } },
  });
  const act = async (/** @type {object} */ input) => {
    const result = await registry.execute("shell_process", {
      id: "p1",
      until_text: PROMPT,
      ...input,
    });
    return result.ok ? result.output : assert.fail(result.error.message);
  };
  await registry.execute("shell_exec", { command: "python3 -q", tty: true });
  await act({ action: "read" });
  const bare = bareTerminal();
  await bare.type("");
  const [ours = 0, peer = 0] = await race(ROUNDS, [
    async (n) => assert((await act({ action: "write", input: `${n} * 2\n` })).includes(`${n * 2}`)),
    async (n) => assert((await bare.type(`${n} * 2\r`)).includes(`${n * 2}`)),
  ]);
  bare.close();
  await close();
  return { label: "A line to Python's REPL and its answer, beside bare node-pty (ms)", ours, peer };
}
