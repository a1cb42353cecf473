import { setTimeout as delay } from "node:timers/promises";
import { StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";

export interface ServerUrl {
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
}

/** The SDK's, but a request fails when its reply breaks off, and closing ends the server's session. */
export function httpTransport({ url, headers }: ServerUrl): Transport {
  // A redirect would take the headers, which hold keys, to wherever it led.
  const transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers, redirect: "error" },
  });
  const [send, close] = [transport.send.bind(transport), transport.close.bind(transport)];

  transport.send = (message, options) => {
    if (!("method" in message && "id" in message)) return send(message, options);
    const error = { code: -32_000, message: "Its reply broke off" };
    // The client passes over an answer to a request that has had one.
    const onRequestStreamEnd = (): void =>
      void setImmediate(() => transport.onmessage?.({ jsonrpc: "2.0", id: message.id, error }));
    return send(message, { ...options, onRequestStreamEnd });
  };
  transport.close = async () => {
    await Promise.race([
      transport.terminateSession().catch(() => {}),
      delay(1000, undefined, { ref: false }),
    ]);
    await close();
  };
  return transport;
}
