// What `serve` and `console` share.
import { randomBytes } from "node:crypto";
import type { Server } from "@yantra/server";
import { EXIT } from "./exit.js";

export const newToken = (): string => randomBytes(24).toString("base64url");

/** Resolves to the exit code once a signal has closed the server. */
export function untilStopped(server: Server): Promise<number> {
  return new Promise((resolve, reject) => {
    for (const signal of ["SIGTERM", "SIGHUP", "SIGINT"] as const)
      process.on(signal, () =>
        server
          .close()
          .then(() => resolve(signal === "SIGINT" ? EXIT.interrupted : EXIT.done), reject),
      );
  });
}
