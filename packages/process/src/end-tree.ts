import { setTimeout } from "node:timers/promises";

/** Sends a signal to every process of some tree. Returns whether any was alive to get it. */
export type SignalTree = (signal: "SIGTERM" | "SIGKILL" | 0) => boolean;

const POLL_MS = 5;
/** A process that is stuck in the kernel does not die even of SIGKILL. */
const KILL_PATIENCE_MS = 2000;

/** Asks a tree of processes to end and, after `graceMs`, kills it. Resolves to whether any was alive. */
export async function endTree(signalTree: SignalTree, graceMs = 300): Promise<boolean> {
  if (!signalTree("SIGTERM")) return false;
  const killAt = performance.now() + graceMs;
  do await setTimeout(POLL_MS);
  while (
    signalTree(performance.now() < killAt ? 0 : "SIGKILL") &&
    performance.now() < killAt + KILL_PATIENCE_MS
  );
  return true;
}

/** `kill(2)`: a negative `pid` is a process group. Returns whether it was sent. */
export function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
