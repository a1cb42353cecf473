// A tool of your own, contained like the built-in ones. After `npm run build`:
//   node examples/own-tool.js
import { defineTool, schema } from "@yantra/core";
import { createRegistry } from "@yantra/registry";

const countLines = defineTool({
  name: "count_lines",
  description: "Count the lines of a text file.",
  safetyTier: "read_only",
  timeoutMs: 5000,
  input: schema({ name: "path", type: "string", description: "The file", required: true }),
  effects: ({ path }) => [{ kind: "read", path }],
  async execute({ path }, ctx) {
    const text = await ctx.files.readText(path);
    return `${text.trimEnd().split("\n").length} lines`;
  },
});

const registry = createRegistry({ workspace: "." });
registry.register(countLines);
console.log(await registry.execute("count_lines", { path: "LICENSE" }));
await registry.close();
