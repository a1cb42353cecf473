import type { CallOptions } from "@yantra/core";
import type { Send } from "./connection.js";
import { createSessionOrder, type Manner, type Ticket } from "./session-order.js";

/** A request whose turn has come. */
interface Turn {
  readonly sessionId: string;
  /** They name the session. */
  readonly headers: Readonly<Record<string, string>>;
  readonly ticket: Ticket;
  /** Aborts with the caller's signal, and when the registry closes. */
  readonly signal: AbortSignal;
}

export interface RemoteSessions {
  /** Takes a place before it returns. Rejects with an `AbortError` if it is cancelled before `work` begins. */
  inTurn<T>(
    manner: Manner,
    options: Pick<CallOptions, "sessionId" | "signal">,
    work: (turn: Turn) => Promise<T>,
  ): Promise<T>;
  end(sessionId: string): Promise<void>;
  /** Cancels every request, and ends each session that has been used. */
  close(): Promise<void>;
}

/** So that `close` does not hang on a server that has gone silent. */
const CLOSE_PATIENCE_MS = 30_000;

/** A header takes only visible ASCII, and the server takes no slash. */
export function sessionHeader(sessionId: string): Record<string, string> {
  const name = sessionId.toWellFormed().replace(/[^!-~]|[/%]/gu, encodeURIComponent);
  return { "yantra-session": name };
}

export function createRemoteSessions(send: Send, warn: (message: string) => void): RemoteSessions {
  const order = createSessionOrder();
  const used = new Set<string>();
  /** The requests under way, by their caller's signal. Node warns of a leak past ten listeners on one. */
  const groups = new Map<AbortSignal | undefined, Set<AbortController>>();
  let closing: Promise<void> | undefined;

  function cancelGroup(this: AbortSignal | undefined): void {
    for (const stop of groups.get(this) ?? []) stop.abort();
  }

  const inTurn: RemoteSessions["inTurn"] = async (
    manner,
    { sessionId = "default", signal },
    work,
  ) => {
    const notSent = (): DOMException =>
      new DOMException(
        `The call was cancelled before it was sent${closing ? ", because the registry is closed" : ""}.`,
        "AbortError",
      );
    if (closing || signal?.aborted) throw notSent();
    const headers = sessionHeader(sessionId);
    const stop = new AbortController();
    const group = groups.get(signal) ?? new Set();
    // The same function is added only once.
    signal?.addEventListener("abort", cancelGroup);
    groups.set(signal, group.add(stop));
    const ticket = order.enter(sessionId, manner);
    try {
      await new Promise((resolve) => {
        stop.signal.addEventListener("abort", resolve);
        void ticket.ready.then(resolve);
      });
      if (stop.signal.aborted) throw notSent();
      used.add(sessionId);
      return await work({ sessionId, headers, ticket, signal: stop.signal });
    } finally {
      ticket.leave();
      group.delete(stop);
      if (group.size === 0) {
        groups.delete(signal);
        signal?.removeEventListener("abort", cancelGroup);
      }
    }
  };

  async function sendEnd(sessionId: string, signal?: AbortSignal): Promise<void> {
    await send("DELETE", "v1/session", { headers: sessionHeader(sessionId), signal });
    used.delete(sessionId);
  }

  async function close(): Promise<void> {
    for (const signal of groups.keys()) cancelGroup.call(signal);
    await order.allLeft();
    const signal = AbortSignal.timeout(CLOSE_PATIENCE_MS);
    try {
      for (const sessionId of used) await sendEnd(sessionId, signal);
    } catch (error) {
      warn(
        `Not every session could be ended, so the server will end them once they are idle: ${(error as Error).message}`,
      );
    }
  }

  return {
    inTurn,
    // `close` ends every session, so it is no fault if that comes first.
    end: (sessionId) =>
      inTurn("alone", { sessionId }, () => sendEnd(sessionId)).catch(
        (error) => closing ?? Promise.reject(error),
      ),
    close(): Promise<void> {
      closing ??= close();
      return closing;
    },
  };
}
