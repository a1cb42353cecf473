import type { FunctionTool, RunContext } from "@openai/agents";
import type { Registry, ToolResult } from "@yantra/core";
import { dataUrl } from "./answers.js";
import {
  type ApprovalFlow,
  type ApprovalOptions,
  type ApprovalStore,
  createApprovalFlow,
  type FlowCall,
} from "./approval-flow.js";
import { declareEach } from "./declare.js";
import { bridgeTo, type FrameworkOptions } from "./framework.js";
import { openAiSchema } from "./schemas/strict.js";

export type { ApprovalStore, FrameworkOptions };

/** The `tools` of an `Agent`. Each is strict if its schema can be, unless `strict` is false. */
export function toOpenAiAgentsTools(
  registry: Registry,
  {
    strict,
    approvals,
    ...options
  }: FrameworkOptions & ApprovalOptions & { readonly strict?: boolean } = {},
): FunctionTool[] {
  const bridge = bridgeTo(registry, options);
  const flow = approvals && createApprovalFlow(registry, bridge, approvals, options.sessionId);
  // Not through the SDK's `tool()`, which changes a name that has a hyphen.
  return declareEach(
    registry,
    options,
    ({ name, description, parameters }): FunctionTool => ({
      type: "function",
      name,
      description,
      ...(openAiSchema(parameters, strict) as Pick<FunctionTool, "strict"> & { parameters: never }),
      async needsApproval(context, input, id): Promise<boolean> {
        if (!flow || id === undefined) return false;
        return (
          isApproved(context, name, id) ||
          flow.mustWait(context, { id, name, input, mayBeRepeat: true })
        );
      },
      // A run has one context throughout, and the SDK asks this before each request to the model.
      async isEnabled(context): Promise<boolean> {
        flow?.endTurn(context);
        return true;
      },
      async invoke(context, input, details): Promise<unknown> {
        const [id, signal] = [details?.toolCall?.callId, details?.signal];
        const result = await (flow && id !== undefined
          ? runInFlow(flow, context, { id, name, input, signal })
          : bridge.execute(name, input, id, signal));
        const { text, images } = bridge.answer(result);
        const pictures = images.map((image) => ({ type: "image", image: dataUrl(image) }));
        return pictures.length === 0 ? text : [{ type: "text", text }, ...pictures];
      },
    }),
  );
}

const isApproved = (context: RunContext, toolName: string, callId: string): boolean =>
  context.isToolApproved({ toolName, callId }) === true;

function runInFlow(
  flow: ApprovalFlow,
  context: RunContext,
  call: FlowCall & { readonly input: string },
): Promise<ToolResult> {
  if (!isApproved(context, call.name, call.id)) return flow.run(context, call);
  // As `needsApproval` was given it. The SDK has parsed this text already.
  const parsed = { ...call, input: JSON.parse(call.input) };
  // After `alwaysApprove`, the SDK takes any call of the tool as approved, and skips `needsApproval`.
  const isAlways = isApproved(context, call.name, crypto.randomUUID());
  if (!isAlways) return flow.resume(parsed, "once");
  return flow.resumeOrRun(context, parsed);
}
