import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { acceptToken } from "../state/token.js";

export function TokenForm({ wasRefused }: { wasRefused?: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  function submit(event: Event): void {
    event.preventDefault();
    acceptToken(field.current?.value ?? "");
  }
  return (
    <main class="token">
      <form onSubmit={submit}>
        <img src="icon.svg" alt="" width={36} height={36} />
        <h1>Open the Yantra console</h1>
        {wasRefused && (
          <p class="notice bad" role="alert">
            That token was refused. A console that has been restarted may have a new one.
          </p>
        )}
        <p class="hint">
          Paste the address that <code>yantra console</code> printed, or the value of{" "}
          <code>YANTRA_ADMIN_TOKEN</code>.
        </p>
        <input
          ref={field}
          type="password"
          aria-label="Token"
          placeholder="Address or token"
          autocomplete="off"
          required
        />
        <button type="submit" class="primary">
          Connect
        </button>
      </form>
    </main>
  );
}
