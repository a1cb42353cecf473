import type { HttpBindings } from "@hono/node-server";
import { type HeldBytes, OVER_LIMIT } from "./held-bytes.js";
import { HttpError } from "./http-error.js";

/** A call's input, and room for the message around it. */
const MAX_BODY_BYTES = 32 * 1024 * 1024 + 64 * 1024;

export type BodyReader = (exchange: HttpBindings) => Promise<string>;

const tooLarge = (): HttpError => new HttpError(413, "A request's body is limited to 32 MB.");

/** Reads one token's bodies, each of which counts against a shared limit until it has been answered. */
export function createBodyReader(held: HeldBytes): BodyReader {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  return ({ incoming, outgoing }) =>
    new Promise((resolve, reject) => {
      if (Number(incoming.headers["content-length"]) > MAX_BODY_BYTES) return reject(tooLarge());
      const chunks: Buffer[] = [];
      let bytes = 0;
      function refuse(error: HttpError): void {
        incoming.off("data", take).off("end", finish);
        chunks.length = 0;
        reject(error);
      }
      function take(chunk: Buffer): void {
        chunks.push(chunk);
        bytes += chunk.length;
        held.hold(outgoing, chunk.length);
        if (bytes > MAX_BODY_BYTES) refuse(tooLarge());
        else if (held.isFull()) refuse(new HttpError(429, OVER_LIMIT));
      }
      function finish(): void {
        try {
          resolve(decoder.decode(Buffer.concat(chunks.splice(0))));
        } catch {
          reject(new HttpError(400, "The body is not UTF-8."));
        }
      }
      incoming.on("data", take).on("end", finish);
      outgoing.once("close", () => {
        if (!incoming.readableEnded) refuse(new HttpError(400, "The body broke off."));
      });
    });
}
