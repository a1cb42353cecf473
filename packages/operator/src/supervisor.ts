// The side of a process that makes calls.
import type { Socket } from "node:net";
import type { Supervisor } from "@yantra/core/internal";
import { createMasker } from "@yantra/journal/internal";
import { createLiveCalls } from "./live-calls.js";
import { type Report, type Request, receive, send } from "./messages.js";
import { createQuestions } from "./questions.js";
import { hasOperator, type Listener, listenIn } from "./sockets.js";

export interface SupervisorOptions {
  /** A private folder that no tool or sandboxed command can reach. Whoever can reach it can approve calls. */
  readonly folder: string;
  /** How long a question waits that only the operator can answer. With 0 it is denied at once. */
  readonly waitMs: number;
  /** Values to mask wherever they stand in an input. */
  readonly secrets?: readonly string[];
  /** The draft that this process's calls work in. */
  readonly draft?: string;
}

/** A call that ends sooner is never reported, and a process that makes only those opens no socket. */
const REPORT_EVERY_MS = 25;

/** Shows a process's calls and questions to each operator on the same folder. It keeps no process alive. */
export function createSupervisor(
  options: SupervisorOptions,
): Supervisor & { close(): Promise<void> } {
  const { folder, waitMs, secrets = [], draft } = options;
  const mask = createMasker(secrets);
  const calls = createLiveCalls(mask, reportSoon, draft);
  const operators = new Set<Socket>();
  let listening: Promise<Listener | undefined> = Promise.resolve(undefined);
  let timer: NodeJS.Timeout | undefined;
  let [hasNewQuestions, isClosed] = [false, false];

  const questions = createQuestions({
    waitMs,
    mask,
    draft,
    isAttended,
    onChange(): void {
      hasNewQuestions = true;
      reportSoon();
    },
  });
  const asked = (): Report => ({ type: "approvals", approvals: questions.list() });

  /** Where that fails, so does the journal, which warns of the cause. */
  function listen(): Promise<Listener | undefined> {
    listening = listening.then((known) => {
      if (isClosed || known?.isFindable()) return known;
      known?.close();
      return listenIn(folder, "calls", welcome).catch(() => undefined);
    });
    return listening;
  }

  async function isAttended(): Promise<boolean> {
    return waitMs > 0 && (await hasOperator(folder)) && (await listen()) !== undefined;
  }

  function report(): void {
    if (operators.size === 0) return;
    const changes = [...calls.takeChanges(), ...(hasNewQuestions ? [asked()] : [])];
    hasNewQuestions = false;
    for (const socket of operators) send(socket, changes);
  }

  function reportSoon(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      if (!calls.isEmpty()) void listen();
      afterLogging(report);
    }, REPORT_EVERY_MS).unref();
  }

  function obey(socket: Socket, request: Request): void {
    const isDone =
      request.type === "report" ||
      (request.type === "cancel" && calls.cancel(request.id)) ||
      (request.type === "answer" && questions.answer(request.id, request.answer));
    const reply = { type: "reply", number: request.number, isDone } as const;
    // At once, since a process may end as soon as its last call has.
    if (request.type !== "report") send(socket, [reply]);
    else
      afterLogging(() => {
        report();
        send(socket, [reply]);
      });
  }

  function welcome(socket: Socket): void {
    afterLogging(() => {
      if (isClosed || socket.destroyed) return void socket.destroy();
      report();
      hasNewQuestions = false;
      send(socket, [...calls.takeAll(), asked()]);
      operators.add(socket.once("close", () => operators.delete(socket)));
      receive<Request>(socket, (request) => obey(socket, request));
    });
  }

  return {
    onStep(step, call, control): void {
      calls.note(step, call, control);
      reportSoon();
    },
    isAttended,
    async ask(request, own) {
      try {
        return await questions.ask(request, own);
      } finally {
        calls.resume(request.callId);
      }
    },
    async close(): Promise<void> {
      isClosed = true;
      clearTimeout(timer);
      (await listening)?.close();
      for (const socket of operators) socket.destroySoon();
    },
  };
}

/** Lets the calls that have just ended be logged first, which takes an immediate callback. */
const afterLogging = (work: () => void): void => void setImmediate(work);
