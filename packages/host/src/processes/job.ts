// One background command: what is sent to it, and the waiting for what it prints.
import { setTimeout as sleep } from "node:timers/promises";
import { type ProcessOutput, type ProcessState, type ReadOptions, ToolError } from "@yantra/core";
import { keepStart } from "@yantra/text";
import type { Scope } from "../scope.js";
import { createJobOutput } from "./job-output.js";
import type { Launched, Launcher, Permitted } from "./launcher.js";
import { signalNotes } from "./signal-notes.js";

export interface Job {
  state(): ProcessState;
  /** Never rejects because the call has ended. */
  firstOutput(scope: Scope, waitMs: number): Promise<ProcessOutput>;
  read(scope: Scope, options: ReadOptions): Promise<ProcessOutput>;
  write(input: string): Promise<void>;
  interrupt(): Promise<void>;
  closeInput(): Promise<void>;
  stop(): Promise<void>;
  /** Stops it, and lets go of its output. */
  close(): Promise<void>;
}

const MAX_UNREAD_INPUT_BYTES = 1024 * 1024;
const FIRST_OUTPUT_BYTES = 2048;
/** More of a burst, or the end, usually follows within a moment. */
const BURST = { quietMs: 100, mostMs: 500 };
const [CTRL_C, CTRL_D] = ["\x03", "\x04"];

export async function startJob(
  scope: Scope,
  launcher: Launcher,
  permitted: Permitted,
  nextId: () => string,
): Promise<Job> {
  const { command, tty, outsideSandbox } = permitted;
  let launched: Launched | undefined;
  const output = await createJobOutput(
    scope,
    tty ? (answer) => launched?.child.stdin?.write(answer) : undefined,
  );
  const waiters = new Set<() => void>();
  let events = 0;
  function wake(): void {
    events++;
    for (const waiter of waiters) waiter();
  }
  launched = await launcher.start(scope, permitted, (stream, chunk) => {
    const taken = output.add(stream, chunk);
    wake();
    return taken;
  });
  const { child, notes } = launched;
  let state: ProcessState = { id: nextId(), command };
  let [wasEndedByUs, isMidLine] = [false, false];
  /** A terminal's first output is taken at its start, and a wait for some text must still find it. */
  let givenAtStart = "";
  const over = child.ended
    .catch(() => ({ exitCode: 1, stoppedBecause: undefined }))
    .then(({ exitCode, stoppedBecause }) => {
      output.finish();
      wasEndedByUs ||= stoppedBecause !== undefined;
      state = { ...state, exitCode };
      wake();
    });
  scope.backgroundEnds.push(over);
  const isRunning = (): boolean => state.exitCode === undefined;

  /** Resolves to false if nothing happened within that time, or the call has ended. */
  function nextEvent(call: Scope, since: number, ms: number): Promise<boolean> | boolean {
    if (!call.isOpen() || ms <= 0) return false;
    if (events > since) return true;
    return new Promise((resolve) => {
      function done(): void {
        clearTimeout(timer);
        forget();
        waiters.delete(done);
        resolve(events > since && call.isOpen());
      }
      const [timer, forget] = [setTimeout(done, ms), call.onClose(async () => done())];
      waiters.add(done);
    });
  }

  /** Resolves to whether what it waited for came. */
  async function wait(
    call: Scope,
    { waitMs = 0, untilExit, untilText }: ReadOptions,
  ): Promise<boolean> {
    const deadline = performance.now() + waitMs;
    for (;;) {
      const [since, began, wasRunning] = [events, performance.now(), isRunning()];
      const news = untilExit && !untilText ? "" : await output.news();
      if (untilText && (givenAtStart + news).includes(untilText)) return true;
      if (!wasRunning) return !untilText;
      if (!untilText && !untilExit && news.trim() !== "") break;
      // Reading a flood again after each chunk would take all the time there is.
      const cost = performance.now() - began;
      if (cost > 1) await sleep(Math.min(cost * 5, 200));
      if (!(await nextEvent(call, since, deadline - performance.now())))
        return !untilText && !untilExit;
    }
    const end = waitMs > 0 ? performance.now() + BURST.mostMs : 0;
    while (
      isRunning() &&
      (await nextEvent(call, events, Math.min(BURST.quietMs, end - performance.now())))
    );
    return true;
  }

  async function take(
    maxBytes: number,
    tail: number | undefined,
    more: readonly string[] = [],
  ): Promise<ProcessOutput> {
    const now = state;
    const taken = await output.take(maxBytes, tail);
    const hasFailed = Boolean(now.exitCode) && !wasEndedByUs;
    const signal = hasFailed ? signalNotes(now.exitCode ?? 0) : [];
    return {
      ...now,
      ...taken,
      notes: [
        ...taken.notes,
        ...more,
        ...signal,
        ...notes(hasFailed ? taken.text.slice(-16_384) : undefined),
      ],
    };
  }

  async function send(text: string | undefined): Promise<void> {
    const refusal = (why: string): ToolError =>
      new ToolError("failed", `Nothing was written to ${state.id}: ${why}.`);
    if (!isRunning() || !child.stdin?.writable)
      throw refusal("it has ended, or its input is closed. A read says how it ended");
    if (child.stdin.writableLength > MAX_UNREAD_INPUT_BYTES)
      throw refusal("it has not read what it was sent before");
    const marked = output.markInput(text);
    givenAtStart = "";
    if (text === undefined) child.stdin.end();
    else child.stdin.write(text);
    await marked;
  }

  async function stop(): Promise<void> {
    wasEndedByUs ||= isRunning();
    child.stop();
    await over;
  }

  return {
    state: () => state,
    stop,
    close: () => stop().finally(output.close),
    async firstOutput(call, waitMs): Promise<ProcessOutput> {
      await wait(call, { waitMs });
      if (tty) {
        const first = await take(call.maxOutputBytes >> 1, Number.POSITIVE_INFINITY);
        givenAtStart = first.text;
        return first;
      }
      const [now, { text: all, droppedBytes }] = [state, await output.peek()];
      const text = keepStart(
        droppedBytes > 0 ? "" : all,
        Math.min(FIRST_OUTPUT_BYTES, call.maxOutputBytes >> 1),
      );
      return {
        ...now,
        text,
        droppedBytes: 0,
        waitingBytes: Buffer.byteLength(all) - Buffer.byteLength(text),
        notes: notes(now.exitCode ? text : undefined),
      };
    },
    async read(call, options): Promise<ProcessOutput> {
      const hasCome = await wait(call, options);
      call.assertOpen();
      givenAtStart = "";
      const awaited = options.untilText
        ? `the text ${JSON.stringify(options.untilText)} did not come`
        : "it did not end";
      return take(
        options.maxBytes ?? call.maxOutputBytes,
        options.tail,
        hasCome ? [] : [`${awaited}${isRunning() ? " in that time" : ""}.`],
      );
    },
    async write(input): Promise<void> {
      if (outsideSandbox)
        throw new ToolError(
          "failed",
          `Nothing was written to ${state.id}: it runs outside the sandbox, and only its command was approved.`,
        );
      // The Enter key sends a carriage return, and some prompts take nothing else.
      await send(tty ? input.replace(/\r?\n/g, "\r") : input);
      if (input !== "") isMidLine = !/[\r\n]$/.test(input);
    },
    async interrupt(): Promise<void> {
      if (!isRunning()) return;
      isMidLine = false;
      if (tty) return send(CTRL_C);
      await output.markInput();
      child.interrupt?.();
    },
    async closeInput(): Promise<void> {
      if (!isRunning() || !child.stdin?.writable) return;
      // In the middle of a line, the first only hands that line over.
      await send(tty ? CTRL_D.repeat(isMidLine ? 2 : 1) : undefined);
      isMidLine = false;
    },
  };
}
