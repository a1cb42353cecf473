import {
  type ChildCallOptions,
  type Effect,
  type ToolCall,
  ToolError,
  type ToolResult,
  type ToolSummary,
  type Tools,
} from "@yantra/core";
import { denial } from "@yantra/core/internal";
import { createActiveCalls } from "./active-calls.js";
import { runBatch } from "./batch.js";
import { type Call, createCall } from "./call.js";
import { createCallQueue } from "./call-queue.js";
import { undeclared } from "./grant.js";
import type { Pipeline } from "./pipeline.js";
import { failure } from "./results.js";

export interface ChildCalls {
  readonly tools: Tools;
  /** Cancels those that are still under way, and resolves when each has ended. */
  close?(): Promise<void>;
}

/** A tool that calls itself would otherwise go on until its timeout. */
const MAX_DEPTH = 8;

export const usesTools = (effect: Effect): effect is Extract<Effect, { kind: "use" }> =>
  effect?.kind === "use" && effect.service === "tools";

/** `ctx.tools` for one call. `run` takes a child through the pipeline. */
export function openChildCalls(
  pipeline: Pipeline,
  parent: Call,
  run: (pipeline: Pipeline, child: Call) => Promise<ToolResult>,
): ChildCalls {
  const { name, effects } = parent.record;
  const grants = effects.filter(usesTools);
  if (grants.length === 0)
    return refusing(() => denial(undeclared(name, { kind: "use", service: "tools" })));
  if (parent.depth === MAX_DEPTH) {
    return refusing(
      () =>
        new ToolError(
          "failed",
          `Calls may be nested ${MAX_DEPTH} deep, and ${name} would go deeper.`,
        ),
    );
  }

  // A read_only call runs beside others, so its children must change nothing either.
  const mayWrite =
    grants.some(({ access }) => access === "write") && !pipeline.catalog.isReadOnly(name);
  const catalog = mayWrite
    ? pipeline.catalog
    : pipeline.catalog.narrow(
        ({ safetyTier }) => safetyTier === "read_only",
        `${name} may call only read_only tools`,
      );
  const [queue, active] = [createCallQueue(), createActiveCalls()];
  const { onEvent, approve } = parent.options;

  const execute = (
    call: ToolCall,
    { signal, withData, forProgram }: ChildCallOptions = {},
  ): Promise<ToolResult> =>
    active.track(signal, (stopper) => {
      const standing = {
        parent,
        forProgram,
        stopper,
        session: parent.session,
        turn: queue.enter(catalog.isReadOnly(call.name)),
      };
      return run(
        { ...pipeline, catalog },
        createCall(call, { onEvent, approve, withData }, standing, pipeline),
      );
    });
  return {
    tools: toolsOver(execute, {
      schemas: () => catalog.schemas(),
      list: () => pipeline.catalog.callable().map(summaryOf),
    }),
    close: () => active.close(`its parent, ${name}, has ended`),
  };
}

/** Without its functions, with which a tool could run another outside the pipeline. */
function summaryOf(tool: ToolSummary): ToolSummary {
  const { name, description, parameters, safetyTier, deferred, dataSchema } = tool;
  return { name, description, parameters, safetyTier, deferred, dataSchema };
}

function refusing(error: () => ToolError): ChildCalls {
  return {
    tools: toolsOver(async () => failure(error()), { schemas: () => [], list: () => [] }),
  };
}

function toolsOver(
  execute: (call: ToolCall, options?: ChildCallOptions) => Promise<ToolResult>,
  known: Pick<Tools, "schemas" | "list">,
): Tools {
  return {
    ...known,
    execute: (name, input, options) => execute({ name, input }, options),
    executeAll: (calls, options) => runBatch(calls, (call) => execute(call, options)),
  };
}
