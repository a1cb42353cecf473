import { ToolError } from "@yantra/core";
import type { HostCall, Use } from "./host.js";

/** One call's hold on the machine: what it may do, and what must be stopped when it ends. */
export interface Scope extends HostCall {
  /** Throws once the call has ended. Call it with no `await` between it and the act it guards. */
  assertOpen(): void;
  /** Throws unless the use is allowed. */
  permit(use: Use): Promise<void>;
  /** Has `stop` awaited when the call ends. Returns the function that takes this back. */
  onClose(stop: () => Promise<unknown>): () => void;
  close(): Promise<void>;
}

export function createScope({ workspaceDir, maxOutputBytes, judged, decide }: HostCall): Scope {
  const stops = new Set<() => Promise<unknown>>();
  let closed = false;
  let stopped: Promise<unknown> | undefined;

  function assertOpen(): void {
    if (closed) throw new ToolError("cancelled", "The call has ended, and its access with it.");
  }

  return {
    workspaceDir,
    maxOutputBytes,
    judged,
    decide,
    assertOpen,
    async permit(use: Use): Promise<void> {
      assertOpen();
      const { verdict, reason, rule } = await decide(use);
      if (verdict !== "allow") throw new ToolError("denied", `${reason} (rule: ${rule})`);
      assertOpen();
    },
    onClose(stop: () => Promise<unknown>): () => void {
      stops.add(stop);
      return () => stops.delete(stop);
    },
    async close(): Promise<void> {
      closed = true;
      stopped ??= Promise.allSettled([...stops].map(async (stop) => stop()));
      await stopped;
    },
  };
}
