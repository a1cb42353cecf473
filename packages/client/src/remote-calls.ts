import { batchRefusal, type CallOptions, type ToolCall, type ToolResult } from "@yantra/core";
import { callJson } from "./call-json.js";
import { streamCalls } from "./call-stream.js";
import type { Send } from "./connection.js";
import { failure } from "./failures.js";
import type { RemoteSessions } from "./remote-sessions.js";

/** One `subset`, as the server is told of it. */
export interface Subset {
  readonly tools: readonly string[];
  readonly reason: string | undefined;
}

/** What one view of a remote registry makes its calls with. */
export interface Remote {
  readonly send: Send;
  readonly sessions: RemoteSessions;
  readonly subsets: readonly Subset[];
  isReadOnly(tool: string): boolean;
  warn(message: string): void;
}

export const OPERATOR_ONLY =
  "On a remote registry, only the server's operator can approve a call: in the console, with `yantra approvals`, or through createRemoteOperator.";

export const bodyOf = (calls: readonly string[], subsets: readonly Subset[]): string =>
  `{"calls":[${calls.join(",")}],"subsets":${JSON.stringify(subsets)}}`;

type Options = CallOptions & { readonly answered?: unknown };

function objectionTo({ answered, standIn }: Options): string | undefined {
  if (answered !== undefined)
    return `A stored answer cannot be used, so the call was not run. ${OPERATOR_ONLY}`;
  return standIn && "A stand-in tool cannot be sent to a server, so the call was not run.";
}

/** A result for each call. They take their place in the session's order before this returns. */
export async function runCalls(
  remote: Remote,
  calls: readonly ToolCall[],
  options: Options,
): Promise<ToolResult[]> {
  if (options.approve) remote.warn(`The \`approve\` option is not used. ${OPERATOR_ONLY}`);
  const objection = objectionTo(options) ?? batchRefusal(calls.length);
  // Written out now, since the caller might reuse its objects during the wait.
  const written = calls.map((call) => {
    const { id, name, input } = { ...call };
    try {
      if (objection) return { id, refusal: failure("invalid_input", objection) };
      return { id, json: callJson({ id, name, input }), isRead: remote.isReadOnly(name) };
    } catch (error) {
      return { id, refusal: failure("invalid_input", Object(error).message) };
    }
  });
  const fit = written.flatMap(({ json }) => json ?? []);
  const onlyReads = written.every(({ isRead }) => isRead !== false);
  const results = fit.length > 0 ? await sendInTurn(remote, fit, onlyReads, options) : [];
  return written.map(({ id, refusal }) => ({
    ...(refusal ?? (results.shift() as ToolResult)),
    ...(id !== undefined && { id }),
  }));
}

async function sendInTurn(
  { send, sessions, subsets, warn }: Remote,
  calls: readonly string[],
  onlyReads: boolean,
  options: CallOptions,
): Promise<ToolResult[]> {
  const { onProgress, onEvent, withData } = options;
  const contained = <T>(name: string, listen?: (event: T) => unknown) =>
    listen &&
    (async (event: T): Promise<void> => {
      try {
        await listen(event);
      } catch (error) {
        warn(`${name} failed: ${Object(error).message ?? error}`);
      }
    });
  try {
    return await sessions.inTurn(onlyReads ? "read" : "write", options, (turn) =>
      streamCalls(send, {
        ...turn,
        body: bodyOf(calls, subsets),
        count: calls.length,
        withData,
        onProgress: contained("onProgress", onProgress),
        onEvent: contained("onEvent", onEvent),
      }),
    );
  } catch (error) {
    const isCancelled = Object(error).name === "AbortError";
    const refusal = failure(isCancelled ? "cancelled" : "invalid_input", Object(error).message);
    return calls.map(() => refusal);
  }
}
