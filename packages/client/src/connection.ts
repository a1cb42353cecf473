import { createParser, type EventSourceMessage } from "eventsource-parser";
import { ServerError } from "./server-error.js";

export interface ConnectionOptions {
  /** Such as `http://127.0.0.1:7700`. It may have a path, where a proxy adds one. */
  readonly url: string;
  readonly token: string;
  /** A job's id. It is sent as `Yantra-Workspace`, which a balancer hashes on. */
  readonly workspace?: string;
  /** Takes the place of the global `fetch`. */
  readonly fetch?: typeof fetch;
}

export interface Sending extends Pick<RequestInit, "body" | "signal"> {
  /** What is undefined is left out. */
  readonly query?: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly headers?: Readonly<Record<string, string>>;
  readonly json?: unknown;
}

/** Rejects with a ServerError unless the status is one of success, or with the signal's reason. */
export type Send = (method: string, path: string, sending?: Sending) => Promise<Response>;

export function connect({ url, token, workspace, fetch: own }: ConnectionOptions): Send {
  const base = new URL(url);
  base.pathname = base.pathname.replace(/\/?$/, "/");
  return async (method, path, { query = {}, json, body, headers, signal } = {}) => {
    const address = new URL(path, base);
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) address.searchParams.set(name, String(value));
    const response = await (own ?? fetch)(address, {
      method,
      signal,
      redirect: "error",
      body: json === undefined ? body : JSON.stringify(json),
      headers: {
        authorization: `Bearer ${token}`,
        ...(workspace !== undefined && { "yantra-workspace": workspace }),
        ...(json !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
    }).catch((error) => {
      signal?.throwIfAborted();
      const why = Object(error.cause).message || error.message;
      throw new ServerError(
        `${base.origin} cannot be reached: ${why}`,
        { status: 0, code: "unreachable" },
        { cause: error },
      );
    });
    if (response.ok) return response;
    const { status } = response;
    // A proxy's error page is not JSON.
    const { error } = Object(await response.json().catch(() => undefined));
    const {
      code = "bad_answer",
      message = `${base.origin} answered ${status}.`,
      paths,
    } = Object(error);
    throw new ServerError(message, { status, code, paths });
  };
}

/** The server-sent events of an answer. Leaving the loop closes the connection. */
export async function* eventsIn(response: Response): AsyncGenerator<EventSourceMessage> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  if (!reader) return;
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parser.feed(part.value);
      yield* events.splice(0);
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}
