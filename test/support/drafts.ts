import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createRuntime } from "@yantra/runtime";
import { whyNoOverlay } from "@yantra/workspace";
import { expect, onTestFinished } from "vitest";
import { need } from "./processes.js";

export const KINDS = ["overlay", "copy"];

let tried = null;
async function whyNone() {
  const [ws, drafts] = [0, 1].map(() => realpathSync(mkdtempSync(`${tmpdir()}/yantra-trial-`)));
  return whyNoOverlay(ws, drafts).finally(() => {
    for (const folder of [ws, drafts]) rmSync(folder, { recursive: true });
  });
}

/** The settings that give a draft of this kind. */
export async function draftSettings(context, kind) {
  if (kind === "copy") return { drafts: { kind } };
  tried ??= whyNone();
  const why = await tried;
  need(context, why === undefined, `an overlay, but ${why}`);
  return {};
}

/** A runtime in a draft of the workspace `ws`. `run` gives the stdout of a command that must succeed. */
export async function inDraft(context, kind, ws, { config, draft = "one", ...options } = {}) {
  const runtime = await createRuntime({
    workspace: ws,
    draft,
    config: { ...(await draftSettings(context, kind)), ...config },
    ...options,
  });
  onTestFinished(runtime.close);
  expect(runtime.draft).toEqual({ name: draft, kind });
  async function output(name, input) {
    const result = await runtime.registry.execute(name, input);
    expect(result.error).toBeUndefined();
    return result.output;
  }
  async function run(command, more = {}) {
    const all = await output("shell_exec", { command, ...more });
    expect(all).toMatch(/^exit_code: 0\n/);
    return /stdout:\n(.*)stderr:\n/s.exec(all)[1];
  }
  return { ...runtime, output, run };
}
