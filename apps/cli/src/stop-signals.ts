import { constants } from "node:os";

/** On Ctrl-C, SIGTERM or a hang-up, fixes the exit code as shells report it, and calls `stop`. */
export function onStopSignal(stop: (code: number) => void, takesInterrupt?: () => boolean): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      if (signal === "SIGINT" && takesInterrupt?.()) return;
      const code = 128 + constants.signals[signal];
      process.exitCode ??= code;
      stop(code);
    });
  }
}
