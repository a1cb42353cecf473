import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { parentTool, plainTool, withTools } from "#support/tools";

const write = (path) => ["write_file", { path, content: path }];
/** Makes the calls in its input, and gives their results. */
const relay = (more, name = "relay") =>
  parentTool(
    name,
    async ({ calls }, { tools }) =>
      JSON.stringify(await tools.executeAll(calls.map(([name, input]) => ({ name, input })))),
    more,
  );
const through = async (registry, calls, options) =>
  JSON.parse((await registry.execute("relay", { calls }, options)).output);

test("children run in order, within their parent's turn", async () => {
  const { registry } = await withTools({}, {}, { tools: [relay()] });
  const [results, later] = await Promise.all([
    through(registry, [write("a"), ["read_file", { path: "a" }], write("b")]),
    registry.execute("read_file", { path: "b" }),
  ]);
  expect(results[1].output).toContain("a");
  expect(later.ok).toBe(true);
});

test("a child passes the policy, the subset and validation", async () => {
  const { ws, registry } = await withTools(
    {},
    { policy: { paths: { deny: ["no"] } } },
    { tools: [relay()] },
  );
  const results = await through(registry.subset(["relay", "write_file"]), [
    write("no"),
    ["list_files", {}],
    ["write_file", {}],
    ["nothing"],
  ]);
  expect(results.map(({ error }) => error.code)).toEqual([
    "denied",
    "denied",
    "invalid_input",
    "unknown_tool",
  ]);
  expect(existsSync(`${ws}/no`)).toBe(false);
});

test.for([
  ["has not declared it", { effects: () => [] }, "undeclared_effect"],
  ["is read_only", { safetyTier: "read_only" }, "only read_only tools"],
  [
    "is read_only, whatever it declares",
    {
      safetyTier: "read_only",
      effects: () => [{ kind: "use", service: "tools", access: "write" }],
    },
    "only read_only tools",
  ],
  [
    "has declared only reading",
    { effects: () => [{ kind: "use", service: "tools", access: "read" }] },
    "only read_only tools",
  ],
])("a tool that %s cannot write through a child", async ([, more, reason]) => {
  const { ws, registry } = await withTools({}, {}, { tools: [relay(more)] });
  expect((await through(registry, [write("a")]))[0].error.message).toContain(reason);
  expect(existsSync(`${ws}/a`)).toBe(false);
});

test.for(["times out", "returns"])(
  "when its parent %s, a child is cancelled, and nothing lands later",
  async (how) => {
    let kept;
    function start(_, { tools }) {
      kept = tools;
      const both = Promise.all([tools.execute("wait"), tools.execute(...write("late"))]);
      return how === "returns" ? "" : both.then(() => "");
    }
    const tools = [
      parentTool("parent", start, { timeoutMs: 100 }),
      plainTool("wait", (_, { signal }) => setTimeout(30_000, "", { signal })),
    ];
    const { ws, registry } = await withTools({}, {}, { tools });
    const ends = [];
    await registry.execute(
      "parent",
      {},
      {
        onEvent: ({ kind, tool, result }) =>
          kind === "ended" && ends.push([tool, result.error?.code]),
      },
    );
    expect(ends.at(-1)).toEqual(["parent", how === "returns" ? undefined : "timeout"]);
    expect(Object.fromEntries(ends)).toMatchObject({ wait: "cancelled", write_file: "cancelled" });
    expect((await kept.execute(...write("late"))).error.message).toContain("has ended");
    expect(existsSync(`${ws}/late`)).toBe(false);
  },
);

test("a child's approval goes to its caller's approver, and stops the clocks above it", async () => {
  const tools = [relay({ timeoutMs: 1000 }), relay({ timeoutMs: 1000 }, "inner")];
  const { ws, registry } = await withTools(
    {},
    { policy: { paths: { ask: ["asked"] } } },
    { tools },
  );
  const approve = vi.fn(() => setTimeout(1300, true));
  await through(registry, [["inner", { calls: [write("asked")] }]], { approve, sessionId: "s" });
  expect(readFileSync(`${ws}/asked`, "utf8")).toBe("asked");
  expect(approve.mock.calls).toMatchObject([[{ sessionId: "s", parentId: expect.any(String) }]]);
});

test("after an approval the parent's clock goes on", async () => {
  const hang = parentTool(
    "hang",
    (_, { tools }) => tools.execute(...write("asked")).then(() => new Promise(() => {})),
    { timeoutMs: 300 },
  );
  const { error } = await withTools(
    {},
    { policy: { paths: { ask: ["asked"] } } },
    { tools: [hang], approve: () => true },
  );
  expect((await error("hang")).code).toBe("timeout");
});

test("a tool that calls itself is stopped", async () => {
  const again = parentTool("again", async (_, { tools }) => {
    const result = await tools.execute("again");
    return result.output ?? result.error.message;
  });
  expect(await (await withTools({}, {}, { tools: [again] })).output("again")).toContain(
    "nested 8 deep",
  );
});
