import type { CallOptions, Registry } from "@yantra/core";

/**
 * The registry, where a call waits for what `startOf` gives for its tool: a client may remember a tool
 * whose server is not up yet. The session's later calls wait behind it, and so keep their order.
 */
export function holdCalls(
  registry: Registry,
  startOf: (tool: string) => readonly Promise<unknown>[],
): Registry {
  /** For each session that has held calls, when the last of them will have been passed on. */
  const lines = new Map<string, Promise<unknown>>();

  function inTurn<T>(
    tools: readonly string[],
    { sessionId = "default", signal }: Pick<CallOptions, "sessionId" | "signal"> = {},
    run: () => Promise<T>,
  ): Promise<T> {
    const [ahead, starts] = [lines.get(sessionId), tools.flatMap(startOf)];
    if (!ahead && starts.length === 0) return run();
    const turn = new Promise<void>((resolve) => {
      const go = (): void => {
        signal?.removeEventListener("abort", go);
        resolve();
      };
      signal?.addEventListener("abort", go);
      if (signal?.aborted) go();
      void Promise.all([ahead, ...starts]).then(go);
    });
    const result = turn.then(run);
    // A call that is cancelled leaves early, and must not let others pass those ahead of it.
    const passed: Promise<unknown> = Promise.all([ahead, turn]).then(
      () => lines.get(sessionId) === passed && lines.delete(sessionId),
    );
    lines.set(sessionId, passed);
    return result;
  }

  return {
    ...registry,
    check: (name, input, options) =>
      options?.withPending
        ? inTurn([name], options, () => registry.check(name, input, options))
        : registry.check(name, input, options),
    execute: (name, input, options) =>
      inTurn([name], options, () => registry.execute(name, input, options)),
    executeAll: (calls, options) =>
      inTurn(
        calls.map((call) => call?.name),
        options,
        () => registry.executeAll(calls, options),
      ),
  };
}
