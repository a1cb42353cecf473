// The tools that the official MCP conformance suite calls, under the names that it expects.
import { setTimeout } from "node:timers/promises";

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";

const tool = (name, execute, parameters = { type: "object", properties: {} }) => ({
  apiVersion: 1,
  name,
  description: "A fixture of the conformance suite.",
  parameters,
  safetyTier: "read_only",
  timeoutMs: 10_000,
  execute,
});

export default {
  apiVersion: 1,
  name: "conformance",
  tools: () => [
    tool("test_simple_text", () => "Some text."),
    tool("test_image_content", () => ({
      text: "A pixel.",
      images: [{ mediaType: "image/png", data: PIXEL }],
    })),
    tool("test_error_handling", () => Promise.reject(new Error("It fails on purpose."))),
    tool("test_tool_with_progress", async (_input, { progress }) => {
      for (const step of ["first", "second", "third"]) progress(await setTimeout(50, step));
      return "Done.";
    }),
    tool("json_schema_2020_12_tool", () => "Done.", {
      $schema: "https://json-schema.org/draft/2020-12/schema",
      type: "object",
      $defs: {
        address: {
          type: "object",
          properties: { street: { type: "string" }, city: { type: "string" } },
        },
      },
      properties: { name: { type: "string" }, address: { $ref: "#/$defs/address" } },
      additionalProperties: false,
    }),
  ],
};
