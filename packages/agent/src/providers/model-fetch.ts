import { withoutSecrets } from "@yantra/core/internal";

const listeners = new WeakMap<AbortSignal, () => void>();

/** Hears of every byte that comes for the request with this signal, even of a keep-alive that the client passes over. */
export function onBytes(signal: AbortSignal, listener: () => void): void {
  listeners.set(signal, listener);
}

/** A `fetch` for a provider's client. It serves `onBytes`, and masks the key where an error quotes it. */
export function modelFetch(send: typeof fetch | undefined, key = ""): typeof fetch {
  return async (input, init) => {
    const response = await (send ?? fetch)(input, init);
    // A shorter key is a placeholder, and may be an ordinary word.
    if (!response.ok && response.body && key.length >= 8)
      return new Response(withoutSecrets(await response.text(), [key]), response);
    const listener = init?.signal && listeners.get(init.signal);
    if (!listener || !response.body) return response;
    const heard = new TransformStream({
      transform(chunk, stream): void {
        listener();
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(heard), response);
  };
}
