import {
  type Context,
  context,
  type Span,
  SpanKind,
  SpanStatusCode,
  type TracerProvider,
  trace,
} from "@opentelemetry/api";
import type { CallObserver, ObservedCall } from "@yantra/core";
import { createMasker } from "./record/mask.js";

export interface TracingOptions {
  /** Default: the global one. */
  readonly tracerProvider?: TracerProvider;
  /** Adds the arguments and the result to each span, masked and clipped as in the journal. */
  readonly includeContent?: boolean;
}

/** Emits an `execute_tool` span for each call, refused ones too, below the span that made the call. */
export function createTracingObserver({
  tracerProvider,
  includeContent,
}: TracingOptions = {}): CallObserver {
  const tracer = (tracerProvider ?? trace.getTracerProvider()).getTracer("yantra");
  const mask = createMasker([]);
  /** By the call's id. */
  const spans = new Map<unknown, Span>();
  function contextOf({ parentId }: ObservedCall): Context {
    const parent = spans.get(parentId);
    return parent ? trace.setSpan(context.active(), parent) : context.active();
  }

  const start = (call: ObservedCall): Span =>
    tracer.startSpan(
      `execute_tool ${call.name}`,
      {
        kind: SpanKind.INTERNAL,
        attributes: {
          "gen_ai.operation.name": "execute_tool",
          "gen_ai.tool.name": call.name,
          "gen_ai.tool.call.id": call.id,
          "gen_ai.tool.call.arguments": includeContent
            ? JSON.stringify(mask(call.input))
            : undefined,
          "yantra.call.id": call.callId,
          "yantra.session.id": call.sessionId,
          "yantra.policy.verdict": call.decision?.verdict,
          "yantra.policy.rule": call.decision?.rule,
        },
      },
      contextOf(call),
    );

  return {
    before: (call) => void spans.set(call.callId ?? call, start(call)),
    after(call, result): void {
      const span = spans.get(call.callId ?? call) ?? start(call);
      spans.delete(call.callId ?? call);
      if (!result.ok)
        span
          .setAttribute("error.type", result.error.code)
          .setStatus({ code: SpanStatusCode.ERROR });
      else if (includeContent)
        span.setAttribute("gen_ai.tool.call.result", String(mask(result.output)));
      span.end();
    },
  };
}
