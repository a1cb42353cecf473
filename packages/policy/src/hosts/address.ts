import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/** An IP address in its one spelling, with IPv4-mapped ones as IPv4. Undefined for a name. */
export function canonicalAddress(host: string): string | undefined {
  return isIP(host) ? ipaddr.process(host).toString() : undefined;
}

/** Where a company or a developer runs a service. Link-local addresses are not among them. */
const SERVICE_RANGES: readonly string[] = ["loopback", "private", "uniqueLocal", "carrierGradeNat"];
/** The cloud metadata services that lie within those ranges. They give out the machine's credentials. */
const METADATA: readonly string[] = [
  "100.100.100.200/32",
  "fd00:ec2::/32",
  "fd20:ce::/32",
  "fd00:c1::/32",
];

/** Whether a plugin's own declaration is enough to reach an address that is not public. */
export function isOpenToPlugins(address: string): boolean {
  const parsed = ipaddr.process(address);
  const isMetadata = METADATA.map((it) => ipaddr.parseCIDR(it)).some(
    (range) => range[0].kind() === parsed.kind() && parsed.match(range),
  );
  return SERVICE_RANGES.includes(parsed.range()) && !isMetadata;
}

/** Whether an address belongs to the open internet. */
export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  // ipaddr.js counts unassigned IPv6 space as unicast, `::a.b.c.d` included.
  const assigned = parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3"));
  return assigned && parsed.range() === "unicast";
}
