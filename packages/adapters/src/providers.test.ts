import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { IMAGES } from "#support/images";
import { withRemote } from "#support/remote";
import { plainTool, withTools } from "#support/tools";
import { runAnthropicCalls } from "./anthropic.js";
import { runGeminiCalls, toGeminiTools } from "./gemini.js";
import { runOpenAiCalls } from "./openai.js";
import { runResponsesCalls } from "./openai-responses.js";

const asText = (input) => (typeof input === "string" ? input : JSON.stringify(input));

/** For each API: a turn of [name, input] calls, and from its answers each [id, text]. */
const APIS = {
  openai: {
    run: (registry, calls, options) =>
      runOpenAiCalls(
        registry,
        {
          role: "assistant",
          tool_calls: calls.map(([name, input], at) => ({
            id: `c${at}`,
            type: "function",
            function: { name, arguments: asText(input) },
          })),
        },
        options,
      ),
    answers: (messages) => messages.map((it) => [it.tool_call_id, it.content]),
    image: (data) => [
      { role: "tool", tool_call_id: "c0", content: expect.any(String) },
      { role: "tool", tool_call_id: "c1", content: "(no output)" },
      {
        role: "user",
        content: [
          { type: "text", text: expect.stringContaining("c0") },
          { type: "image_url", image_url: { url: `data:image/png;base64,${data}` } },
        ],
      },
    ],
  },
  responses: {
    run: (registry, calls, options) =>
      runResponsesCalls(
        registry,
        [
          { type: "reasoning" },
          ...calls.map(([name, input], at) => ({
            type: "function_call",
            id: "fc",
            call_id: `c${at}`,
            name,
            arguments: asText(input),
          })),
        ],
        options,
      ),
    answers: (items) => items.map((it) => [it.call_id, it.output]),
    image: (data) => [
      {
        type: "function_call_output",
        call_id: "c0",
        output: [
          { type: "input_text", text: expect.any(String) },
          { type: "input_image", image_url: `data:image/png;base64,${data}`, detail: "auto" },
        ],
      },
      { type: "function_call_output", call_id: "c1", output: "(no output)" },
    ],
  },
  anthropic: {
    run: (registry, calls, options) =>
      runAnthropicCalls(
        registry,
        {
          content: [
            { type: "server_tool_use", id: "s" },
            ...calls.map(([name, input], at) => ({ type: "tool_use", id: `c${at}`, name, input })),
          ],
        },
        options,
      ),
    answers: ([{ content }]) => content.map((it) => [it.tool_use_id, it.content]),
    image: (data) => [
      {
        role: "user",
        content: [
          {
            type: "tool_result",
            tool_use_id: "c0",
            content: [
              { type: "text", text: expect.any(String) },
              { type: "image", source: { type: "base64", media_type: "image/png", data } },
            ],
          },
          { type: "tool_result", tool_use_id: "c1", content: "(no output)" },
        ],
      },
    ],
  },
  gemini: {
    run: (registry, calls, options) =>
      runGeminiCalls(
        registry,
        {
          parts: [
            { text: "Hm." },
            ...calls.map(([name, args], at) => ({ functionCall: { id: `c${at}`, name, args } })),
          ],
        },
        options,
      ),
    answers: ([{ parts }]) =>
      parts.map(({ functionResponse: { id, response } }) => [
        id,
        response.output ?? response.error,
      ]),
    image: (data) => [
      {
        role: "user",
        parts: [
          {
            functionResponse: {
              id: "c0",
              name: "read_file",
              response: { output: expect.any(String) },
              parts: [{ inlineData: { mimeType: "image/png", data } }],
            },
          },
          { functionResponse: { id: "c1", name: "quiet", response: { output: "(no output)" } } },
        ],
      },
    ],
  },
};

const CASES = Object.entries(APIS).flatMap(([name, api]) => [
  [name, api, withTools],
  [`${name}, across a server`, api, withRemote],
]);

describe.each(CASES)("%s", (_name, api, open) => {
  test("each call gets one answer, in order, whatever is wrong with it", async () => {
    const { registry } = await open();
    const messages = await api.run(registry, [
      ["write_file", { path: "a", content: "1", append: null }],
      ["read_file", { path: "a", offset: null, limit: null }],
      ["nope", {}],
      [undefined, {}],
      ["write_file", '{"path": "b", "content": "cut'],
      ["read_file", { path: "../ws-other/secret.txt" }],
    ]);
    const starts = [
      "wrote",
      "     1\t1",
      "unknown_tool: ",
      "unknown_tool: ",
      "invalid_input: ",
      "denied: ",
    ];
    expect(api.answers(messages)).toEqual(
      starts.map((start, at) => [`c${at}`, expect.stringMatching(new RegExp(`^${start}`, "i"))]),
    );
  });

  test("a cancelled turn is answered too", async () => {
    const { registry } = await open();
    const messages = await api.run(
      registry,
      [
        ["list_files", {}],
        ["nope", {}],
      ],
      { signal: AbortSignal.abort() },
    );
    expect(api.answers(messages).map(([, text]) => text.split(":")[0])).toEqual([
      "cancelled",
      "cancelled",
    ]);
  });

  test("a message with no call has nothing to append", async () => {
    expect(await api.run((await open()).registry, [])).toEqual([]);
  });

  test("an image goes where the API takes it, unless images are off", async () => {
    const png = IMAGES["image/png"];
    const { registry } = await open(
      { "a.png": png },
      {},
      { tools: [plainTool("quiet", () => "")] },
    );
    const calls = [
      ["read_file", { path: "a.png" }],
      ["quiet", {}],
    ];
    expect(await api.run(registry, calls)).toEqual(api.image(png.toString("base64")));
    const [[, text]] = api.answers(await api.run(registry, calls, { images: false }));
    expect(text).toContain("image/png cannot be shown");
  });
});

test("a call in which the reply ended is answered, and not run", async () => {
  const { registry, ws } = await withTools();
  const use = (path) => ({
    type: "tool_use",
    id: path,
    name: "write_file",
    input: { path, content: "" },
  });
  const [{ content }] = await runAnthropicCalls(registry, {
    content: [use("a"), use("b")],
    stop_reason: "max_tokens",
  });
  expect(content.map((it) => it.is_error)).toEqual([undefined, true]);
  const item = {
    type: "function_call",
    call_id: "c",
    name: "write_file",
    arguments: '{"path":"c","content":""}',
    status: "incomplete",
  };
  expect((await runResponsesCalls(registry, [item]))[0].output).toMatch(
    /^invalid_input: .*cut off/,
  );
  expect(["a", "b", "c"].map((file) => existsSync(`${ws}/${file}`))).toEqual([true, false, false]);
});

test("a custom tool call gets an answer of its own kind", async () => {
  const { registry } = await withTools();
  expect(
    await runResponsesCalls(registry, [
      { type: "custom_tool_call", call_id: "c", name: "sql", input: "x" },
    ]),
  ).toEqual([
    {
      type: "custom_tool_call_output",
      call_id: "c",
      output: expect.stringMatching(/^unknown_tool/),
    },
  ]);
});

test("Gemini gets no id that it did not send, and no empty list of declarations", async () => {
  const { registry } = await withTools();
  const [{ parts }] = await runGeminiCalls(registry, {
    parts: [{ functionCall: { name: "nope" } }],
  });
  expect(Object.keys(parts[0].functionResponse)).toEqual(["name", "response"]);
  expect(toGeminiTools(registry.subset([]))).toEqual([]);
});
