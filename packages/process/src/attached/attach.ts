// Gives a program this process's own streams, terminal and signals, as if the user's shell had started it.
import { createReadStream } from "node:fs";
import type { Duplex } from "node:stream";
import { setTimeout } from "node:timers/promises";
import type { Attachment, Child, Ending } from "../child.js";
import { sendSignal } from "../end-tree.js";
import { activityOf, freeze } from "./freeze.js";
import { CONTROL_FD, monitored } from "./monitor.js";
import { openRelay } from "./relay.js";
import { streamsFor } from "./streams.js";
import { findUserTerminal } from "./user-terminal.js";

interface Suspension {
  /** With the program frozen, just before this process stops. It must not reject. */
  onSuspend(): Promise<void>;
  /** Before the program goes on. `wasFrozen` says that none of it has run meanwhile. It must not reject. */
  onResume(wasFrozen: boolean): Promise<void>;
}

interface Attached extends Attachment {
  /** Call it as soon as the program has been started. Resolves once it has ended and the terminal is the user's again. */
  follow(child: Child, suspension: Suspension, stop?: AbortSignal): Promise<Ending>;
  /** Until then no signal ends this process, so that it can finish its records. */
  close(): Promise<void>;
}

const PASSED_ON = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGUSR2"] as const;

/** For a signal that came with SIGCONT, as from `kill %1`, to reach its listener. */
const SIGNAL_DELAY_MS = 20;

/** For a program that is stopped from outside to save its work. */
const GRACE_MS = 5000;

interface Program {
  readonly workspaceDir: string;
  /** Where it starts. */
  readonly cwd: string;
  readonly argv: readonly string[];
}

export function attach({ workspaceDir, cwd, argv }: Program): Attached {
  const user = findUserTerminal(workspaceDir);
  const relay = user && openRelay(user);
  const stdio = streamsFor(argv, relay?.fd);
  const pipesInput = stdio[0] === "pipe";
  let hasNewSignal = false;
  const listeners = new Map<NodeJS.Signals, () => void>();
  let control: Duplex | undefined;

  function listen(signal: NodeJS.Signals, listener: () => void): void {
    listeners.set(signal, listener);
    process.on(signal, listener);
  }

  /** The program must not run while nothing guards it, so all of it stops when this process does. */
  async function suspend(child: Child, { onSuspend, onResume }: Suspension): Promise<void> {
    const processes = (): readonly number[] => child.processes?.() ?? [];
    const thaw = await freeze(processes);
    const listener = listeners.get("SIGTSTP") as () => void;
    // The key did not reach the rest of the user's job.
    const target = relay?.hasKeyboard() ? 0 : process.pid;
    await relay?.pause();
    hasNewSignal = false;
    // After `bg`, it stops again as a program does that touches the terminal from there.
    for (let signal: NodeJS.Signals = "SIGTSTP"; ; signal = "SIGTTOU") {
      const activity = activityOf(processes());
      await onSuspend();
      process.off("SIGTSTP", listener);
      sendSignal(target, signal);
      process.on("SIGTSTP", listener);
      await onResume(activity !== "" && activity === activityOf(processes()));
      await setTimeout(SIGNAL_DELAY_MS);
      if (hasNewSignal || !relay?.isInTheWay()) break;
    }
    relay?.resume();
    thaw();
  }

  return {
    stdio,
    hasTerminal: relay !== undefined,
    wrap: (whole) => monitored({ argv: whole, cwd, terminalPath: relay?.path, pipesInput }),
    connect({ stdin, stdio: streams }): void {
      control = (streams as readonly unknown[])[CONTROL_FD] as Duplex;
      control.on("error", () => {});
      if (stdin)
        createReadStream("", { fd: 0, autoClose: false })
          .on("error", () => stdin.end())
          .pipe(stdin.on("error", () => {}));
      relay?.resume();
    },
    async follow(child, suspension, stop): Promise<Ending> {
      let suspending: Promise<void> | undefined;
      let hasEnded = false;
      const processes = (): readonly number[] => (hasEnded ? [] : (child.processes?.() ?? []));
      function onStop(): void {
        if (hasEnded) return;
        suspending ??= suspend(child, suspension).then(() => {
          suspending = undefined;
          control?.write("\n");
        });
      }
      function passOn(signal: NodeJS.Signals): void {
        if (signal === "SIGCONT" && suspending) return;
        for (const pid of processes()) sendSignal(pid, signal);
      }
      for (const signal of PASSED_ON)
        listen(signal, () => {
          hasNewSignal = true;
          if (relay && signal === "SIGINT") return relay.press("Ctrl-C");
          passOn(signal);
          // A process that has stopped itself would never get it.
          passOn("SIGCONT");
        });
      // In a terminal, the monitor continues its job.
      if (!relay) listen("SIGCONT", () => passOn("SIGCONT"));
      listen("SIGTSTP", relay ? () => relay.press("Ctrl-Z") : onStop);
      control?.on("data", onStop);
      function end(): void {
        for (const signal of ["SIGTERM", "SIGCONT"] as const) passOn(signal);
        void setTimeout(GRACE_MS, undefined, { ref: false }).then(() => hasEnded || child.stop());
      }
      if (stop?.aborted) end();
      stop?.addEventListener("abort", end);
      try {
        return await child.ended;
      } finally {
        hasEnded = true;
        await suspending;
        await relay?.pause();
      }
    },
    async close(): Promise<void> {
      await relay?.pause();
      for (const [signal, listener] of listeners) process.off(signal, listener);
      control?.destroy();
      relay?.close();
    },
  };
}
