import { AssertionError } from "node:assert";
import { setTimeout as delay } from "node:timers/promises";
import { resultText, type Tool } from "@yantra/core";
import { createTestWorkspace, type TestWorkspace, type TestWorkspaceOptions } from "./workspace.js";

export interface ConformanceOptions extends Omit<TestWorkspaceOptions, "tools"> {
  /** Inputs that should succeed. Include a slow one, if the tool has such: it is cancelled part-way. */
  readonly inputs: readonly unknown[];
}

/** As long as the registry waits for a stopped tool, and as long again for a busy machine. */
const STOP_WITHIN_MS = 1000;

/**
 * Rejects, listing the faults, unless the tool has a portable name and a valid schema, and for each
 * input declares effects that suit its tier, succeeds within them, returns no field that would be
 * dropped, and stops when it is cancelled. Each input runs twice, in a fresh workspace.
 */
export async function assertToolConforms(
  tool: Tool,
  { inputs, ...options }: ConformanceOptions,
): Promise<void> {
  if (!inputs?.length) throw new TypeError("assertToolConforms needs at least one input to try.");
  const faults: string[] = [];
  try {
    await createTestWorkspace({ tools: [tool] }).close();
    if (tool.description.trim() === "")
      faults.push("Its description is empty, so a model cannot know when to use it.");
    for (const input of inputs) {
      const found = [...(await run(tool, input, options)), ...(await cancel(tool, input, options))];
      faults.push(
        ...found.map((fault) => `With ${JSON.stringify(input)?.slice(0, 200)}: ${fault}`),
      );
    }
  } catch (error) {
    faults.push((error as Error).message);
  }
  if (faults.length > 0)
    throw new AssertionError({
      message: [`${tool?.name} does not conform.`, ...faults].join("\n- "),
    });
}

async function within<T>(
  options: TestWorkspaceOptions,
  work: (workspace: TestWorkspace) => Promise<T>,
): Promise<T> {
  const workspace = createTestWorkspace(options);
  return work(workspace).finally(workspace.close);
}

/** The registry is the judge, so that what passes here is what a runtime accepts. */
async function run(tool: Tool, input: unknown, options: TestWorkspaceOptions): Promise<string[]> {
  const faults: string[] = [];
  const onWarning = (message: string): void => void faults.push(message);
  const result = await within({ ...options, onWarning, tools: [tool] }, ({ call }) =>
    call(tool.name, input, { withData: true }),
  );
  return result.ok ? faults : [...faults, resultText(result)];
}

async function cancel(
  tool: Tool,
  input: unknown,
  options: TestWorkspaceOptions,
): Promise<string[]> {
  const abort = new AbortController();
  let work: Promise<unknown> | undefined;
  const execute: Tool["execute"] = (...args) => {
    const output = tool.execute(...args);
    work = Promise.allSettled([output]);
    setImmediate(() => abort.abort());
    return output;
  };
  const watched: Tool = Object.create(tool, { execute: { value: execute } });
  return within({ ...options, onWarning: () => {}, tools: [watched] }, async ({ call }) => {
    const answered = call(tool.name, input, { signal: abort.signal });
    await Promise.race([
      answered,
      new Promise((resolve) => abort.signal.addEventListener("abort", resolve)),
    ]);
    const patience = new AbortController();
    const tooLate = delay(STOP_WITHIN_MS, "late", patience).catch(() => {});
    const outcome = await Promise.race([work, tooLate]);
    patience.abort();
    return outcome === "late"
      ? [
          "it went on for a second after it was cancelled. Pass ctx.signal to whatever it waits for.",
        ]
      : [];
  });
}
