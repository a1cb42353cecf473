import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/** An IP address in its one spelling, with IPv4-mapped ones as IPv4. Undefined for a name. */
export function canonicalAddress(host: string): string | undefined {
  return isIP(host) ? ipaddr.process(host).toString() : undefined;
}

/** Whether an address belongs to the open internet. */
export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  // ipaddr.js counts unassigned IPv6 space as unicast, `::a.b.c.d` included.
  const assigned = parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3"));
  return assigned && parsed.range() === "unicast";
}
