import type { HttpBindings } from "@hono/node-server";
import { type HeldBytes, OVER_LIMIT } from "./held-bytes.js";
import { HttpError } from "./http-error.js";

/** A call's input, and room for the message around it. */
const MAX_BODY_BYTES = 32 * 1024 * 1024 + 64 * 1024;

export type BodyReader = (exchange: HttpBindings) => Promise<string>;

/** Reads one token's bodies as text. */
export function createBodyReader(held: HeldBytes): BodyReader {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  return async (exchange) => {
    const tooLarge = "A request's body is limited to 32 MB.";
    const bytes = await readBodyBytes(exchange, held, MAX_BODY_BYTES, tooLarge);
    try {
      return decoder.decode(bytes);
    } catch {
      throw new HttpError(400, "The body is not UTF-8.");
    }
  };
}

/** The body counts against its token's limit until it has been answered. `tooLarge` is the message of a 413. */
export function readBodyBytes(
  { incoming, outgoing }: HttpBindings,
  held: HeldBytes,
  maxBytes: number,
  tooLarge: string,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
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
      if (bytes > maxBytes) refuse(new HttpError(413, tooLarge));
      else if (held.isFull()) refuse(new HttpError(429, OVER_LIMIT));
    }
    const finish = (): void => resolve(Buffer.concat(chunks.splice(0)));
    function onClose(): void {
      if (!incoming.readableEnded) refuse(new HttpError(400, "The body broke off."));
    }
    if (Number(incoming.headers["content-length"]) > maxBytes)
      return reject(new HttpError(413, tooLarge));
    // The client may have gone while its job was being opened.
    if (outgoing.destroyed) return onClose();
    incoming.on("data", take).on("end", finish);
    outgoing.once("close", onClose);
  });
}
