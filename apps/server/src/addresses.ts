import { isIP } from "node:net";
import { ConfigError, type Settings } from "@yantra/runtime";

export interface Listen {
  /** Without brackets. */
  readonly host: string;
  readonly port: number;
}

export function parseListen(text: string): Listen {
  const [, bracketed, plain, port] =
    /^(?:(?:\[([\da-f:.]+)\]|([\w.-]*)):)?(\d{1,5})$/i.exec(text) ?? [];
  if (!(Number(port) <= 65_535))
    throw new ConfigError(
      `${JSON.stringify(text)} is not HOST:PORT, such as 127.0.0.1:7700 or [::1]:7700.`,
    );
  return { host: bracketed || plain || "127.0.0.1", port: Number(port) };
}

export const isLoopback = (host: string): boolean =>
  host === "localhost" || host === "::1" || (isIP(host) === 4 && host.startsWith("127."));

/** Whether a request comes from a program, or from a page of this server's. */
export const isOwnOrigin = (host: string | undefined, origin: string | undefined): boolean =>
  origin === undefined || origin === `http://${host}` || origin === `https://${host}`;

/** Says why a request with these headers is foreign, if it is. */
export type AddressCheck = (
  host: string | undefined,
  origin: string | undefined,
) => string | undefined;

/** Keeps out web pages, also those whose name has been pointed at this machine. Throws for a bad setting. */
export function createAddressCheck(
  listening: string,
  { allowed_hosts, allowed_origins }: Pick<Settings["server"], "allowed_hosts" | "allowed_origins">,
): AddressCheck {
  const badHost = allowed_hosts.find((it) => !nameIn(it));
  if (badHost)
    throw new ConfigError(
      `server.allowed_hosts: ${JSON.stringify(badHost)} is not a name such as "tools.example.com".`,
    );
  const badOrigin = allowed_origins.find((it) => !URL.canParse(it) || new URL(it).origin !== it);
  if (badOrigin)
    throw new ConfigError(
      `server.allowed_origins: ${JSON.stringify(badOrigin)} is not an origin such as "https://app.example.com".`,
    );
  const names = new Set([listening.toLowerCase(), ...allowed_hosts.map(nameIn)]);
  // Only a name can be pointed elsewhere, so a server that faces a network answers to any address.
  const takesAddresses = !isLoopback(listening);

  return (host = "", origin) => {
    const name = nameIn(host);
    if (!name || !(isLoopback(name) || names.has(name) || (takesAddresses && isIP(name))))
      return "This Host is not one of the server's. The setting server.allowed_hosts adds one.";
    return isOwnOrigin(host, origin) || allowed_origins.includes(origin ?? "")
      ? undefined
      : "This Origin may not call the server. The setting server.allowed_origins adds one.";
  };
}

function nameIn(host: string): string | undefined {
  const [, bracketed, plain] = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d+)?$/i.exec(host) ?? [];
  return (bracketed ?? plain)?.toLowerCase();
}
