import { type Signal, signal } from "@preact/signals";
import { readStored, writeStored } from "./storage.js";

const IN_ADDRESS = /#token=(.*)$/;

/** The operator's token, or why the page has none. */
export const access: Signal<{ readonly token?: string; readonly wasRefused?: boolean }> = signal(
  {},
);

/** Takes a token, or the whole address that holds one. */
export function acceptToken(text: string): void {
  const inAddress = IN_ADDRESS.exec(text)?.[1];
  const token = (inAddress === undefined ? text : decode(inAddress)).trim();
  // No header can carry anything else, so the request would fail as if the server were down.
  if (!/^[ -~]+$/.test(token)) {
    forgetToken();
    return;
  }
  writeStored("sessionStorage", "token", token);
  access.value = { token };
}

export function forgetToken(): void {
  writeStored("sessionStorage", "token", undefined);
  access.value = { wasRefused: true };
}

/** Moves a token out of the address, where bookmarks and screenshots would keep it. */
export function followToken(): void {
  function take(): void {
    const { hash } = location;
    if (!IN_ADDRESS.test(hash)) return;
    history.replaceState(null, "", "#/");
    acceptToken(hash);
  }
  access.value = { token: readStored("sessionStorage", "token") };
  take();
  addEventListener("hashchange", take);
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
