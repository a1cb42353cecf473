// It is compiled, and not run.
import type { Settings, SettingsInput } from "@yantra/config";
import * as core from "@yantra/core";
import { createHost, type Host } from "@yantra/host";
import { createRegistry, createRuntime, registerBuiltins } from "@yantra/runtime";

class Search implements core.Tool<{ pattern: string }> {
  readonly apiVersion = 1;
  readonly name = "search";
  readonly description = "Search the workspace.";
  readonly parameters = { type: "object", properties: { pattern: { type: "string" } } };
  readonly safetyTier = "read_only";
  readonly timeoutMs = 1000;
  effects = (): core.Effect[] => [{ kind: "read", path: "." }];
  async execute({ pattern }: { pattern: string }, ctx: core.ToolContext): Promise<core.ToolOutput> {
    const query: core.SearchQuery = { pattern, ripgrep: "/bin/rg", limit: 9, timeLimitMs: 900 };
    const { lines, cutBy } = await ctx.files.search(".", query);
    return { text: lines.map((it) => `${it.path}:${it.number}`).join(), truncated: !!cutBy };
  }
}

class NoWrites implements core.SecurityPolicy {
  readonly confinement: core.Confinement = { hidden: [".env"], access: () => "read" };
  checkExecution({ effects, resolvePath }: core.PolicyRequest): core.Decision | undefined {
    for (const effect of effects)
      if (effect.kind === "write")
        return { verdict: "deny", rule: "no_writes", reason: resolvePath(effect.path).real };
    return undefined;
  }
}

class Notes implements core.MemoryStore {
  readonly all: core.Memory[] = [];
  async save({ content, tags = [] }: core.NewMemory) {
    return { id: String(this.all.push({ id: String(this.all.length + 1), content, tags })) };
  }
  async search(_: string, options?: core.MemorySearchOptions): Promise<core.MemoryMatch[]> {
    return this.all.slice(0, options?.topK).map((it) => ({ ...it, score: 1 }));
  }
}

class Printer implements core.CallObserver {
  async before(call: core.ObservedCall, workspace: core.WorkspaceView) {
    console.log(call.sessionId, await workspace.denies(".env", false));
  }
  after(call: core.ObservedCall, result: core.ToolResult) {
    console.log(call.decision?.rule, result.ok ? result.output : result.error.code);
  }
}

const repeat = core.defineTool({
  name: "repeat",
  description: "Repeat a word.",
  safetyTier: "read_only",
  timeoutMs: ({ times }) => times ?? 1,
  input: core.schema(
    { name: "word", type: "string", required: true },
    { name: "times", type: "integer" },
  ),
  execute(input) {
    // @ts-expect-error The input's type comes from the schema.
    input.word satisfies number;
    return input.word.repeat(input.times ?? 1);
  },
});
export default { apiVersion: 1, name: "words", tools: () => [repeat] } satisfies core.Plugin;

const usual = createHost({ passEnv: ["APP_*"], sandbox: { mode: "require", network: "off" } });
const host: Host = { ...usual, open: (call) => usual.open(call) };
const approve: core.Approver = ({ preview, isRepeatable }) => (isRepeatable ? "session" : !preview);
const options = { workspace: ".", policy: [new NoWrites()], observers: [new Printer()], approve };
registerBuiltins(createRegistry({ ...options, host }), {
  memory: new Notes(),
  shell: { timeoutSecs: 5 },
});

const config: SettingsInput = {
  tools: { shell: { ask: ["git push"] } },
  agents: { a: { max_turns: 1 } },
};
// @ts-expect-error A setting has its type.
export const wrong: SettingsInput = { journal: { enabled: "yes" } };
const runtime = await createRuntime({ ...options, config, tools: [new Search(), repeat] });
const settings: Settings = runtime.settings;
export const again: SettingsInput = settings;
export const changed: Settings = { ...settings, runtime: { ...settings.runtime, max_turns: 1 } };
settings.tools.shell.timeout_secs satisfies number;
settings.policy.paths.deny satisfies readonly string[];
settings.memory.db_path satisfies string | undefined;
(await runtime.journal?.undo({ dryRun: true }))?.files[0]?.path satisfies string | undefined;
for await (const event of (await runtime.openAgent({ resume: true })).run("Go on."))
  if (event.type === "end") event.usage.inputTokens satisfies number;
