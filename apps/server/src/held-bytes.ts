import type { ServerResponse } from "node:http";
import { HttpError } from "./http-error.js";

const MAX_HELD_BYTES = 256 * 1024 * 1024;

export const OVER_LIMIT =
  "This token's requests and unread answers hold 256 MB, which is the limit. Read the answers that are waiting, then try again.";

/** The memory that one token's exchanges hold: each request's body, and what its client has not yet taken of the answer. */
export interface HeldBytes {
  isFull(): boolean;
  /** Throws a 429 if it is. */
  assertRoom(): void;
  /** Counts these bytes until the function that it returns is called, or the exchange ends. */
  hold(outgoing: ServerResponse, bytes: number): () => void;
}

export function createHeldBytes(): HeldBytes {
  const shares = new WeakMap<ServerResponse, { bytes: number; isOver: boolean }>();
  let total = 0;
  const isFull = (): boolean => total > MAX_HELD_BYTES;

  function shareOf(outgoing: ServerResponse): { bytes: number; isOver: boolean } {
    const known = shares.get(outgoing);
    if (known) return known;
    const share = { bytes: 0, isOver: outgoing.destroyed };
    shares.set(outgoing, share);
    outgoing.once("close", () => {
      total -= share.bytes;
      share.isOver = true;
    });
    return share;
  }

  return {
    isFull,
    assertRoom(): void {
      if (isFull()) throw new HttpError(429, OVER_LIMIT);
    },
    hold(outgoing, bytes) {
      const share = shareOf(outgoing);
      function count(change: number): void {
        if (share.isOver) return;
        share.bytes += change;
        total += change;
      }
      count(bytes);
      return () => count(-bytes);
    },
  };
}
