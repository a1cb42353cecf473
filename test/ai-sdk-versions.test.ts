import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { CHECKOUT, withCli } from "#support/cli";
import { IMAGES } from "#support/images";
import { calling, withModel } from "#support/model";
import { ODD_SCHEMAS } from "#support/odd-schemas";
import { brokenToolRule } from "#support/providers/tool-rules";
import { compile } from "#support/snippets";

const PROGRAM = `
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { toAiSdkTools } from "@yantra/adapters/ai-sdk";
import { createRuntime } from "@yantra/runtime";
import { generateText, stepCountIs } from "ai";

const { registry, close } = await createRuntime({ workspace: "." });
for (const [name, parameters] of Object.entries(JSON.parse(process.argv[3])))
  registry.register({
    apiVersion: 1, name, description: "Echo.", safetyTier: "read_only", timeoutMs: 30000,
    parameters: Object(parameters),
    execute: (input) => JSON.stringify(input),
  });
const at = (path: string) => ({ baseURL: process.argv[2] + path, apiKey: "k" });
for (const model of [
  createAnthropic(at("/v1"))("claude-sonnet-5"),
  createGoogleGenerativeAI(at("/v1beta"))("gemini-2.5-pro"),
]) {
  const tools = toAiSdkTools(registry);
  const { steps } = await generateText({ model, tools, stopWhen: stepCountIs(3), prompt: "Go." });
  for (const result of steps[0].staticToolResults)
    if (result.toolName === "odata" && result.output.ok) console.log(result.output.output);
}
await close();
`;

const APPROVING = `
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createAnthropic } from "@ai-sdk/anthropic";
import { toAiSdkTools } from "@yantra/adapters/ai-sdk";
import type { PendingApproval } from "@yantra/core";
import { createRuntime } from "@yantra/runtime";
import { generateText, type ModelMessage, stepCountIs, streamText } from "ai";

const config = { policy: { paths: { ask: ["*.txt"] } } };
const { registry, close } = await createRuntime({ workspace: ".", config });
const saved: { messages: ModelMessage[]; approvals: [string, PendingApproval][] } = existsSync("saved.json")
  ? JSON.parse(readFileSync("saved.json", "utf8"))
  : { messages: [{ role: "user", content: "Go." }], approvals: [] };
const [messages, approvals] = [saved.messages, new Map(saved.approvals)];
const request = {
  model: createAnthropic({ baseURL: process.argv[2] + "/v1", apiKey: "k" })("claude-sonnet-5"),
  tools: toAiSdkTools(registry, { approvals }),
  stopWhen: stepCountIs(5),
  messages,
};
const result = process.argv[3] === "stream" ? streamText(request) : await generateText(request);
messages.push(...(await (Object(result).responseMessages ?? (await result.response).messages)));
for (const part of await result.content) {
  if (part.type !== "tool-approval-request") continue;
  console.log(approvals.get(part.toolCall.toolCallId)?.preview.split("\\n")[0]);
  const { approvalId } = part;
  messages.push({ role: "tool", content: [{ type: "tool-approval-response", approvalId, approved: true }] });
}
writeFileSync("saved.json", JSON.stringify({ messages, approvals: [...approvals] }));
await close();
`;

const VERSIONS = [
  [6, "node_modules"],
  [7, "test/peers/node_modules"],
];

/** A project with a copy of the built adapters, which therefore find the project's own `ai`. */
function install(project, sdkFolder) {
  for (const part of ["package.json", "dist"])
    cpSync(
      `${CHECKOUT}packages/adapters/${part}`,
      `${project}/node_modules/@yantra/adapters/${part}`,
      { recursive: true },
    );
  const links = [
    ...["ai", "@ai-sdk/anthropic", "@ai-sdk/google"].map((it) => [it, `${sdkFolder}/${it}`]),
    ...["@types/node", "image-dimensions"].map((it) => [it, `node_modules/${it}`]),
    ...["core", "runtime"].map((it) => [`@yantra/${it}`, `packages/${it}`]),
  ];
  for (const [name, target] of links) {
    mkdirSync(dirname(`${project}/node_modules/${name}`), { recursive: true });
    symlinkSync(CHECKOUT + target, `${project}/node_modules/${name}`);
  }
}

test.each(VERSIONS)(
  "a program on AI SDK %i compiles, calls tools and sends an image, with no warning",
  async (major, sdkFolder) => {
    const { ws, env } = withCli({
      "package.json": '{"type":"module"}',
      "a.png": IMAGES["image/png"],
    });
    install(ws, sdkFolder);
    const manifest = (name) => JSON.parse(readFileSync(`${ws}/node_modules/${name}/package.json`));
    expect(Number.parseInt(manifest("ai").version, 10)).toBe(major);
    expect(manifest("@yantra/adapters").peerDependencies.ai).toContain(`^${major}.0.0`);
    expect(compile(ws, [{ name: "program", code: PROGRAM }])).toBe("");

    const turn = () => [
      calling(["read_file", { path: "a.png" }], ["odata", { top_2: 3 }]),
      "Done.",
    ];
    const model = await withModel([...turn(), ...turn()]);
    const args = ["program.js", model.url, JSON.stringify(ODD_SCHEMAS)];
    const printed = await promisify(execFile)(process.execPath, args, { cwd: ws, env });
    expect(printed).toEqual({ stdout: '{"$top":3}\n'.repeat(2), stderr: "" });

    const [, anthropic, , gemini] = model.bodies();
    expect(
      brokenToolRule("anthropic", anthropic) ?? brokenToolRule("gemini", gemini),
    ).toBeUndefined();
    const data = IMAGES["image/png"].toString("base64");
    expect(anthropic.messages.at(-1).content[0].content[1]).toEqual({
      type: "image",
      source: { type: "base64", media_type: "image/png", data },
    });
    expect(gemini.contents.at(-1).parts).toContainEqual({
      inlineData: { mimeType: "image/png", data },
    });
  },
  180_000,
);

test.each(VERSIONS)(
  "on AI SDK %i, each approval is answered in a new process, and nothing overtakes it",
  async (_major, sdkFolder) => {
    const { ws, env } = withCli({ "package.json": '{"type":"module"}' });
    install(ws, sdkFolder);
    expect(compile(ws, [{ name: "program", code: APPROVING }])).toBe("");
    const paths = ["1.md", "2.txt", "3.md", "4.md", "5.txt", "6.md"];
    const writing = (some) => calling(...some.map((path) => ["write_file", { path, content: "" }]));
    const model = await withModel([writing(paths.slice(0, 3)), writing(paths.slice(3)), "Done."]);
    async function run(manner) {
      const args = ["program.js", model.url, manner];
      const { stdout, stderr } = await promisify(execFile)(process.execPath, args, {
        cwd: ws,
        env,
      });
      return [stdout + stderr, ...paths.filter((it) => existsSync(`${ws}/${it}`))];
    }
    expect(await run("whole")).toEqual(['write "2.txt"\n', "1.md"]);
    expect(await run("stream")).toEqual(['write "5.txt"\n', "1.md", "2.txt", "4.md"]);
    expect(await run("whole")).toEqual(["", "1.md", "2.txt", "4.md", "5.txt"]);
  },
  180_000,
);
