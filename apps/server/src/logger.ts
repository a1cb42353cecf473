import { pino } from "pino";

/** pino's own loggers fit. */
export type Logger = Record<"info" | "warn" | "error", (fields: object, message: string) => void>;

/** Lines that wait for a slow reader. Past this, new ones are dropped. */
const MAX_WAITING_BYTES = 16 * 1024 * 1024;

/** JSON lines on stderr. A reader that stalls does not stall the server. */
export function createLogger(): Logger {
  const { stderr } = process;
  let lines = "";
  function flush(): void {
    process.off("exit", flush);
    if (stderr.writableLength < MAX_WAITING_BYTES) stderr.write(lines);
    lines = "";
  }
  // Requests that end together share a write.
  function write(line: string): void {
    if (lines === "") {
      setImmediate(flush);
      process.on("exit", flush);
    }
    lines += line;
  }
  return pino({ base: undefined }, { write });
}
