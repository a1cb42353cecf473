import { inspect } from "node:util";
import { printWarning, reserveStdout } from "./terminal.js";

/**
 * Plugins share this process. What they print stays out of the results, and what they throw from a
 * timer or a forgotten promise does not end the other calls.
 */
export function shieldFromPlugins(warn: (message: string) => void = printWarning): void {
  reserveStdout();
  process.removeAllListeners("uncaughtException").on("uncaughtException", (error) => {
    const place = /\bfile:[^\s)]+/.exec(Object(error).stack)?.[0];
    warn(
      `An error was not caught, perhaps in a plugin: ${Object(error).message ?? inspect(error)}${place ? ` (${place})` : ""}`,
    );
  });
}
