import { setMaxListeners } from "node:events";
import {
  type CallToolRequest,
  type CallToolResult,
  type InputRequiredResult,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Approver, CallOptions, ToolResult } from "@yantra/core";
import type { LateTools } from "./late-tools.js";
import type { ServedTools } from "./prefix.js";
import { withProgress } from "./progress.js";
import { answerIn, formFor, PATIENCE_MS } from "./question.js";
import type { RoundTrip } from "./round-trips.js";
import { toMcpResult, toMcpTool } from "./translate.js";

export interface McpServerOptions {
  /** How the server introduces itself. */
  readonly name: string;
  readonly version: string;
  /** For the client to put in its model's prompt. */
  readonly instructions?: string;
  /** The registry's session for the client's calls. */
  readonly sessionId?: string;
  /** For a registry that is still gaining tools. A list waits for them, and clients hear of later ones. */
  readonly lateTools?: LateTools;
}

/** Since revision 2026-07-28, each request says what its client can do. */
const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";

/** Where a request's call belongs. */
export interface RequestScope {
  readonly sessionId: string | undefined;
  readonly roundTrip: RoundTrip;
}

/** A server for one connection, of any protocol revision. */
export function createServer(
  registry: ServedTools,
  { name, version, instructions, lateTools }: McpServerOptions,
  scopeOf: (request: Request | undefined) => RequestScope,
): Server {
  const capabilities = { tools: lateTools ? { listChanged: true } : {} };
  const server = new Server({ name, version }, { capabilities, instructions });
  server.setRequestHandler("tools/list", async () => {
    await lateTools?.wait();
    return { tools: registry.tools().map(toMcpTool) };
  });
  // Nothing is awaited before `execute`, so calls are queued in the order in which they arrive.
  async function answerCall(
    params: CallToolRequest["params"],
    { mcpReq, http }: ServerContext,
    onProgress: CallOptions["onProgress"],
  ): Promise<CallToolResult | InputRequiredResult> {
    const { sessionId, roundTrip } = scopeOf(http?.req);
    // For older clients, the SDK would let a call go on after its connection has closed.
    const signal = http?.req ? eitherOf(mcpReq.signal, http.req.signal) : mcpReq.signal;
    const id = String(mcpReq.id);
    const execute = (options: CallOptions): Promise<ToolResult> =>
      registry.execute(params.name, params.arguments, { id, sessionId, ...options });
    const stated = Object(mcpReq.envelope)[CAPABILITIES_KEY];
    if (!showsForms(stated ?? server.getClientCapabilities())) {
      return toMcpResult(await execute({ signal, onProgress }));
    }
    if (!stated) {
      // `elicitInput` would reject the answers that `answerIn` takes from older programs.
      const approve: Approver = async (request) =>
        answerIn(
          mcpReq.send(
            { method: "elicitation/create", params: formFor(request) },
            { signal: request.signal, timeout: PATIENCE_MS },
          ),
          request,
        );
      return toMcpResult(await execute({ signal, onProgress, approve }));
    }
    const subject = JSON.stringify([params.name, params.arguments]);
    const [state, responses] = [mcpReq.requestState(), mcpReq.inputResponses];
    const outcome = await roundTrip({
      subject,
      sessionId,
      signal,
      onProgress,
      state,
      responses,
      execute,
    });
    return "ok" in outcome ? toMcpResult(outcome as ToolResult) : outcome;
  }
  server.setRequestHandler("tools/call", ({ params }, context) =>
    withProgress(context.mcpReq, params.name, (onProgress) =>
      answerCall(params, context, onProgress),
    ),
  );
  return server;
}

/** It fails only for a client that has gone, or that has yet to ask for its first list. */
export function announceNewTools(server: Server): void {
  server.sendToolListChanged().catch(() => {});
}

/** On Node 20, what AbortSignal.any gives can be collected before it aborts. */
function eitherOf(...signals: AbortSignal[]): AbortSignal {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) controller.abort();
    // The calls of one batch share their request's signal, and Node warns of a leak past ten.
    setMaxListeners(0, signal);
    signal.addEventListener("abort", () => controller.abort());
  }
  return controller.signal;
}

/** A client that names neither kind of elicitation means forms. */
function showsForms(capabilities: unknown): boolean {
  const { elicitation } = Object(capabilities);
  return Boolean(elicitation && (elicitation.form || !elicitation.url));
}
