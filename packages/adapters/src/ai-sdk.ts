import type { Registry, ToolImage, ToolResult } from "@yantra/core";
import type { ModelMessage, Tool, ToolResultPart } from "ai";
import * as ai from "ai";
import type { Answer } from "./answers.js";
import { type ApprovalOptions, type ApprovalStore, createApprovalFlow } from "./approval-flow.js";
import { declareEach } from "./declare.js";
import { bridgeTo, type FrameworkOptions, forAnyProvider } from "./framework.js";

export type { ApprovalStore, FrameworkOptions };

type Output = ToolResultPart["output"];

/** The `tools` for `generateText`, `streamText` or an agent. Each one's output is the registry's result. */
export function toAiSdkTools(
  registry: Registry,
  { approvals, ...options }: FrameworkOptions & ApprovalOptions = {},
): Record<string, Tool<unknown, ToolResult>> {
  const bridge = bridgeTo(registry, options);
  const flow = approvals && createApprovalFlow(registry, bridge, approvals, options.sessionId);
  const tools = declareEach(
    registry,
    options,
    ({ name, description, parameters }, warn): [string, Tool<unknown, ToolResult>] => {
      const { schema, trueInput } = forAnyProvider(parameters, warn);
      return [
        name,
        {
          description,
          // With no validator, so that the registry gets to repair the input.
          inputSchema: ai.jsonSchema(schema as Parameters<typeof ai.jsonSchema>[0]),
          // Left unsaid, OpenAI's Responses API would make every optional parameter required.
          strict: false,
          ...(flow && {
            // The SDK asks again about an approved call, and version 6 denies it unless this is still true.
            // Each step has a list of messages of its own, which therefore stands for the turn.
            needsApproval: async (input, { toolCallId: id, messages }) =>
              isApproved(id, messages) ||
              flow.mustWait(messages, { id, name, input: trueInput(input) }),
          }),
          execute(input, { toolCallId: id, abortSignal: signal, messages }) {
            const call = { id, name, input: trueInput(input), signal };
            if (!flow) return bridge.execute(name, call.input, id, signal);
            return isApproved(id, messages) ? flow.resume(call, "once") : flow.run(messages, call);
          },
          toModelOutput: ({ output }) => modelOutput(bridge.answer(output)),
        },
      ];
    },
  );
  return Object.fromEntries(tools);
}

/** Whether the messages end in a yes to this call, which is when the SDK resumes it. */
function isApproved(toolCallId: string, messages: readonly ModelMessage[]): boolean {
  const last = messages.at(-1);
  if (last?.role !== "tool") return false;
  const approved = last.content.flatMap((part) =>
    part.type === "tool-approval-response" && part.approved ? part.approvalId : [],
  );
  return messages.some(
    ({ content }) =>
      typeof content !== "string" &&
      content.some(
        (part) =>
          part.type === "tool-approval-request" &&
          part.toolCallId === toolCallId &&
          approved.includes(part.approvalId),
      ),
  );
}

function modelOutput({ ok, text, images }: Answer): Output {
  if (images.length === 0) return { type: ok ? "text" : "error-text", value: text };
  return { type: "content", value: [{ type: "text", text }, ...images.map(imagePart)] } as Output;
}

/** Version 7 warns of the form that 6 needs. The SDK exports no version, but `uploadFile` came with the new form. */
const imagePart = ({ mediaType, data }: ToolImage): object =>
  "uploadFile" in ai
    ? { type: "file", mediaType, data: { type: "data", data } }
    : { type: "image-data", mediaType, data };
