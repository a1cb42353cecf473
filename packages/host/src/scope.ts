import { type SyntaxChecker, ToolError } from "@yantra/core";
import { denial } from "@yantra/core/internal";
import type { Warn } from "@yantra/workspace/internal";
import type { HostCall, Use } from "./host.js";

/** One call's hold on the machine: what it may do, and what must be stopped when it ends. */
export interface Scope extends HostCall {
  readonly stateDir: string | undefined;
  readonly warn: Warn;
  readonly syntax?: SyntaxChecker;
  /** Since when, by `performance.now()`, the call has changed no file. It saves a second scan. */
  quietSince: number;
  /** The first connection that one of its commands was refused, in words. */
  obstacle?: string;
  /** Of the latest command that it ran in the foreground. */
  exitCode?: number;
  /** One for each background process that the call has started. */
  readonly backgroundEnds: Promise<void>[];
  isOpen(): boolean;
  /** Throws once the call has ended. Call it with no `await` between it and the act it guards. */
  assertOpen(): void;
  /** Throws unless the use is allowed. */
  permit(use: Use): Promise<void>;
  /** Has `stop` awaited when the call ends. Returns the function that takes this back. */
  onClose(stop: () => Promise<unknown>): () => void;
  /** Waits for a tool's own work, which may never end, but no longer than the call lasts. */
  unlessClosed<T>(work: T | Promise<T>): Promise<T>;
  close(): Promise<void>;
}

const ended = (): ToolError =>
  new ToolError("cancelled", "The call has ended, and its access with it.");

export function createScope(
  call: HostCall,
  { stateDir, warn, syntax }: Pick<Scope, "stateDir" | "warn" | "syntax">,
): Scope {
  const stops = new Set<() => Promise<unknown>>();
  let closed = false;
  let stopped: Promise<unknown> | undefined;

  function assertOpen(): void {
    if (closed) throw ended();
  }

  return {
    stateDir,
    warn,
    syntax,
    quietSince: call.startedAt ?? performance.now(),
    backgroundEnds: [],
    isOpen: () => !closed,
    assertOpen,
    async permit(use: Use): Promise<void> {
      assertOpen();
      const decision = await call.decide(use);
      if (decision.verdict !== "allow") throw denial(decision);
      assertOpen();
    },
    onClose(stop: () => Promise<unknown>): () => void {
      stops.add(stop);
      return () => stops.delete(stop);
    },
    unlessClosed: (work) =>
      new Promise((resolve, reject) => {
        Promise.resolve(work).then(resolve, reject);
        assertOpen();
        stops.add(async () => reject(ended()));
      }),
    async close(): Promise<void> {
      closed = true;
      stopped ??= Promise.allSettled([...stops].map(async (stop) => stop()));
      await stopped;
    },
    ...call,
  };
}
