// The operator's side: what each process of the workspace has under way.
import type { CallEntry, WaitingApproval } from "@yantra/core";
import { type Order, type Reply, type Report, receive, send } from "./messages.js";
import { OperatorError } from "./operator-error.js";
import { appendOutput, endOfOutput } from "./output.js";
import { connectTo, socketsIn } from "./sockets.js";

export interface Processes {
  /** Connects to those that are new. */
  discover(): void;
  /** Resolves once all that is known is up to date, but for a process that does not respond. */
  refresh(): Promise<void>;
  /** Newest first. */
  running(): CallEntry[];
  /** Oldest first. */
  approvals(): WaitingApproval[];
  /** Resolves to whether some process had that call or question. */
  order(order: Exclude<Order, { type: "report" }>): Promise<boolean>;
  /** Returns the function that stops the reports. */
  listen(listener: (report: Report) => void): () => void;
  close(): void;
}

interface Process {
  readonly calls: Map<string, CallEntry>;
  approvals: readonly WaitingApproval[];
  /** It has let a request go unanswered, as a suspended process does. */
  isSilent: boolean;
  /** Until then, nothing is known of what it has under way. */
  hasReported: boolean;
  /** Undefined if there is no reply in time. */
  request(order: Order, patienceMs: number): Promise<boolean | undefined>;
  disconnect(): void;
}

const REPORT_PATIENCE_MS = 1000;
const ORDER_PATIENCE_MS = 5000;
const UNHEARD = "A process in this workspace does not respond, and may be suspended.";

export function watchProcesses(folder: string, warn: (message: string) => void): Processes {
  const processes = new Map<string, Process>();
  const listeners = new Set<(report: Report) => void>();
  let isClosed = false;

  const approvals = (): WaitingApproval[] =>
    [...processes.values()]
      .flatMap((it) => it.approvals)
      .sort((a, b) => Date.parse(a.askedAt) - Date.parse(b.askedAt));

  function apply(from: Process, report: Report): void {
    let told = report;
    if (report.type === "call") {
      const { output } = from.calls.get(report.call.id) ?? {};
      from.calls.set(report.call.id, { ...report.call, output });
    } else if (report.type === "output") {
      const call = from.calls.get(report.id);
      const output = endOfOutput(appendOutput(call?.output, report.text));
      if (call) from.calls.set(call.id, { ...call, output });
    } else if (report.type === "gone") {
      if (!from.calls.delete(report.id)) return;
    } else if (report.type === "approvals" && from.approvals.length + report.approvals.length > 0) {
      from.approvals = report.approvals;
      told = { type: "approvals", approvals: approvals() };
    } else return;
    for (const listener of listeners) listener(told);
  }

  function add(name: string): void {
    const replies = new Map<number, (isDone: boolean | undefined) => void>();
    let count = 0;
    function onMessage(message: Report | Reply): void {
      [added.isSilent, added.hasReported] = [false, true];
      if (message.type === "reply") replies.get(message.number)?.(message.isDone);
      else apply(added, message);
    }
    function onClose(): void {
      processes.delete(name);
      for (const reply of replies.values()) reply(false);
      for (const id of added.calls.keys()) apply(added, { type: "gone", id });
      apply(added, { type: "approvals", approvals: [] });
    }
    const connected = connectTo(folder, name).then((socket) => {
      if (socket) receive(socket.unref().once("close", onClose), onMessage);
      else onClose();
      return socket;
    });
    const added: Process = {
      calls: new Map(),
      approvals: [],
      isSilent: false,
      hasReported: false,
      request: (order, patienceMs) =>
        new Promise((resolve) => {
          const number = ++count;
          const timer = setTimeout(() => replies.get(number)?.(undefined), patienceMs);
          replies.set(number, (isDone) => {
            clearTimeout(timer);
            replies.delete(number);
            added.isSilent = isDone === undefined;
            resolve(isDone);
          });
          void connected.then((socket) => socket && send(socket, [{ ...order, number }]));
        }),
      disconnect: () => void connected.then((socket) => socket?.destroy()),
    };
    processes.set(name, added);
  }

  function discover(): void {
    for (const name of isClosed ? [] : socketsIn(folder, "calls"))
      if (!processes.has(name)) add(name);
  }

  async function refresh(): Promise<void> {
    discover();
    const awake = [...processes.values()].filter((it) => !it.isSilent);
    await Promise.all(awake.map((it) => it.request({ type: "report" }, REPORT_PATIENCE_MS)));
    if (awake.some((it) => it.isSilent && !it.hasReported))
      warn(`${UNHEARD} Its calls and questions are left out.`);
  }

  /** Throws where the owner may be a process that has never responded. */
  async function ownerOf({
    type,
    id,
  }: Parameters<Processes["order"]>[0]): Promise<Process | undefined> {
    const find = (): Process | undefined =>
      [...processes.values()].find((it) =>
        type === "cancel" ? it.calls.has(id) : it.approvals.some((question) => question.id === id),
      );
    await refresh();
    if (find()) return find();
    const unheard = [...processes.values()].filter((it) => !it.hasReported);
    const replies = await Promise.all(
      unheard.map((it) => it.request({ type: "report" }, ORDER_PATIENCE_MS)),
    );
    if (find() || !replies.includes(undefined)) return find();
    throw new OperatorError(
      "not_responding",
      `${UNHEARD} No other has the id ${JSON.stringify(id)}, so nothing was done. Try again once it goes on.`,
    );
  }

  return {
    discover,
    refresh,
    approvals,
    running: () =>
      [...processes.values()]
        .flatMap(({ calls }) => [...calls.values()].reverse())
        .map((call) => ({ ...call, durationMs: Date.now() - Date.parse(call.time) }))
        .sort((a, b) => Date.parse(b.time) - Date.parse(a.time)),
    async order(order): Promise<boolean> {
      const owner = await ownerOf(order);
      const isDone = owner ? await owner.request(order, ORDER_PATIENCE_MS) : false;
      if (isDone !== undefined) return isDone;
      throw new OperatorError(
        "not_responding",
        "That call's process does not respond, and may be suspended. This takes effect if the process goes on.",
      );
    },
    listen(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close(): void {
      isClosed = true;
      for (const it of processes.values()) it.disconnect();
    },
  };
}
