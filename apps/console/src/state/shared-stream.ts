import type { RemoteOperator } from "@yantra/client";
import { type StreamEvent, streamEvents } from "./event-stream.js";

type Message =
  /** The sender now holds the connection. Of two claims that cross, the higher rank stays. */
  | { readonly kind: "claim"; readonly rank: number }
  | { readonly kind: "event"; readonly event: StreamEvent }
  | { readonly kind: "ping" | "pong" | "leave" };

export interface SharedStream {
  /** Opens a new connection from this tab, at once. */
  reconnect(): void;
  close(): void;
}

const PING_MS = 2000;

/**
 * A browser allows six connections to an origin, and a stream keeps one. So the tab that was shown
 * last holds the only stream, and passes its events on. Each change of hands brings a new `ready`
 * event, from which all tabs catch up. Web Locks would not do: a page on plain HTTP has none.
 */
export function shareStream(
  operator: RemoteOperator,
  token: string,
  hear: (event: StreamEvent) => void,
): SharedStream {
  // Channels cannot be listed, so only a tab that has the token can listen or speak.
  const channel = new BroadcastChannel(`yantra ${location.pathname} ${token}`);
  const post = (message: Message): void => channel.postMessage(message);
  let held: AbortController | undefined;
  let rank = 0;
  let isHolderSilent = false;

  function release(): void {
    held?.abort();
    held = undefined;
    isHolderSilent = false;
  }

  function claim(): void {
    release();
    held = new AbortController();
    rank = Math.max(Date.now(), Math.ceil(rank)) + Math.random();
    post({ kind: "claim", rank });
    function share(event: StreamEvent): void {
      post({ kind: "event", event });
      hear(event);
    }
    void streamEvents(operator, share, held.signal);
  }

  channel.onmessage = ({ data }: MessageEvent<Message>): void => {
    if (data.kind === "claim" && data.rank > rank) {
      rank = data.rank;
      release();
    }
    if (held) {
      if (data.kind === "ping") post({ kind: "pong" });
    } else if (data.kind === "leave") claim();
    else if (data.kind !== "ping") {
      isHolderSilent = false;
      if (data.kind === "event") hear(data.event);
    }
  };

  // A tab that crashes, or that the browser freezes, does not say so.
  const watch = setInterval(() => {
    if (held) return;
    if (isHolderSilent) return claim();
    isHolderSilent = true;
    post({ kind: "ping" });
  }, PING_MS);

  function leave(): void {
    if (held) post({ kind: "leave" });
    release();
  }

  const open = new AbortController();
  const { signal } = open;
  // After a sleep, a connection can look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || claim(), { signal });
  addEventListener("online", claim, { signal });
  addEventListener("pagehide", leave, { signal });
  claim();

  return {
    reconnect: claim,
    close(): void {
      open.abort();
      clearInterval(watch);
      leave();
      channel.close();
    },
  };
}
