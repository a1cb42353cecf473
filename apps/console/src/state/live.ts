import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  type CallEntry,
  createRemoteOperator,
  type RemoteOperator,
  type WaitingApproval,
} from "@yantra/client";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { StreamEvent } from "./event-stream.js";
import { createOutputs, type Outputs } from "./outputs.js";
import { type SharedStream, shareStream } from "./shared-stream.js";
import { forgetToken } from "./token.js";

type Connection =
  { readonly state: "connecting" | "live" } | { readonly state: "down"; readonly why: string };

/** What is under way on the server, kept current by its events. */
export interface Live extends SharedStream {
  readonly operator: RemoteOperator;
  readonly connection: ReadonlySignal<Connection>;
  /** The newest first. */
  readonly running: ReadonlySignal<readonly CallEntry[]>;
  readonly approvals: ReadonlySignal<readonly WaitingApproval[]>;
  readonly outputs: Outputs;
  /** Grows whenever what was fetched may be out of date: on connecting, and after an undo or redo. */
  readonly epoch: ReadonlySignal<number>;
  /** Hears the entries that have been logged, oldest first. Returns a way to stop. */
  onLogged(listener: (entries: readonly CallEntry[]) => void): () => void;
}

/** A flood of events is drawn this often, and no more. */
const BATCH_MS = 40;
/** A hidden tab's timers may run only once a minute. */
const MAX_BATCH = 2000;

export function createLive(token: string): Live {
  const operator = createRemoteOperator({ url: new URL(".", location.href).href, token });
  const connection: Signal<Connection> = signal({ state: "connecting" });
  const running: Signal<readonly CallEntry[]> = signal([]);
  const approvals: Signal<readonly WaitingApproval[]> = signal([]);
  const epoch: Signal<number> = signal(0);
  const outputs = createOutputs();
  const listeners = new Set<(entries: readonly CallEntry[]) => void>();
  const waiting: StreamEvent[] = [];
  let timer: number | undefined;

  function applyWaiting(): void {
    window.clearTimeout(timer);
    timer = undefined;
    let calls = new Map(running.value.toReversed().map((call) => [call.id, call]));
    const logged: CallEntry[] = [];
    for (const event of waiting.splice(0)) {
      if (event.type === "refused") forgetToken();
      else if (event.type === "down") connection.value = { state: "down", why: event.why };
      else if (event.type === "approvals") approvals.value = event.approvals;
      else if (event.type === "output") outputs.append(event.id, event.text);
      else if (event.type === "gone") calls.delete(event.id);
      else if (event.type === "ready") {
        const inOrder = event.running.toSorted((a, b) => a.time.localeCompare(b.time));
        calls = new Map(inOrder.map((call) => [call.id, call]));
        for (const { id, output } of inOrder) if (output) outputs.set(id, output);
        approvals.value = event.approvals;
        connection.value = { state: "live" };
        epoch.value++;
      } else if (event.call.outcome === "running") calls.set(event.call.id, event.call);
      else {
        calls.delete(event.call.id);
        logged.push(event.call);
      }
    }
    running.value = [...calls.values()].reverse();
    if (logged.length > 0) for (const listener of listeners) listener(logged);
    if (logged.some(({ tool }) => tool === "undo" || tool === "redo")) epoch.value++;
  }

  const stream = shareStream(operator, token, (event) => {
    waiting.push(event);
    const canWait = event.type === "call" || event.type === "output";
    if (!canWait || waiting.length >= MAX_BATCH) batch(applyWaiting);
    else timer ??= window.setTimeout(() => batch(applyWaiting), BATCH_MS);
  });

  return {
    ...stream,
    operator,
    connection,
    running,
    approvals,
    outputs,
    epoch,
    onLogged(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const LiveContext: Context<Live | undefined> = createContext<Live | undefined>(undefined);

export function useLive(): Live {
  const live = useContext(LiveContext);
  if (!live) throw new Error("This part of the page needs a connection around it.");
  return live;
}
