import { context, SpanStatusCode } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { expect, test } from "vitest";
import { withTools } from "#support/tools";
import { createTracingObserver } from "./tracing.js";

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

async function withSpans(options) {
  const exporter = new InMemorySpanExporter();
  const tracerProvider = new BasicTracerProvider({
    spanProcessors: [new SimpleSpanProcessor(exporter)],
  });
  const { registry } = await withTools(
    { a: "text" },
    {},
    { observers: [createTracingObserver({ tracerProvider, ...options })] },
  );
  return {
    registry,
    tracer: tracerProvider.getTracer("app"),
    spans: () => exporter.getFinishedSpans(),
  };
}

test("each call is a span below its caller's, and holds no content", async () => {
  const { registry, tracer, spans } = await withSpans();
  const turn = await tracer.startActiveSpan("turn", async (span) => {
    await registry.execute("read_file", { path: "a" }, { id: "call-1" });
    await registry.execute("read_file", { path: "../b" });
    return span.spanContext().spanId;
  });
  const [read, refused] = spans();
  expect([read.name, read.parentSpanContext.spanId, refused.parentSpanContext.spanId]).toEqual([
    "execute_tool read_file",
    turn,
    turn,
  ]);
  expect(read.attributes).toEqual({
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": "read_file",
    "gen_ai.tool.call.id": "call-1",
    "yantra.call.id": expect.stringMatching(/^[\da-f]{12}$/),
    "yantra.session.id": "default",
    "yantra.policy.verdict": "allow",
    "yantra.policy.rule": "paths.granted",
  });
  expect([refused.attributes["error.type"], refused.status.code]).toEqual([
    "denied",
    SpanStatusCode.ERROR,
  ]);
});

test("arguments and results are added on request", async () => {
  const { registry, spans } = await withSpans({ includeContent: true });
  await registry.execute("read_file", { path: "a" });
  expect(spans()[0].attributes).toMatchObject({
    "gen_ai.tool.call.arguments": '{"path":"a"}',
    "gen_ai.tool.call.result": "     1\ttext\n",
  });
});
