import { lookup } from "node:dns/promises";
import type { LookupFunction } from "node:net";

/**
 * Looks a name up once and has each address permitted. A connection made with the result can go to
 * those addresses only, so a name that answers differently a second time gains nothing.
 */
export async function checkedLookup(
  url: URL,
  permit: (address: string) => Promise<void>,
): Promise<LookupFunction> {
  const addresses = await lookup(bareHost(url), { all: true });
  for (const { address } of addresses) await permit(address);
  return (_name, { all }, answer) =>
    all ? answer(null, addresses) : answer(null, addresses[0]?.address ?? "", addresses[0]?.family);
}

/** Without the brackets of an IPv6 address. */
export function bareHost({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, "");
}
