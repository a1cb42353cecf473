export interface ProxySettings {
  readonly proxy: string | undefined;
  readonly noProxy: readonly string[];
}

/** To the proxy, these would mean its own machine. */
const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.*\.)?localhost)$/;

/** The proxy through which this host is reached, if any. */
export function proxyFor(hostname: string, { proxy, noProxy }: ProxySettings): string | undefined {
  const name = hostname.replace(/\.$/, "");
  const isExempt = noProxy
    .map((entry) => entry.toLowerCase().replace(/^\*?\./, ""))
    .some((entry) => entry === "*" || name === entry || name.endsWith(`.${entry}`));
  return isExempt || LOOPBACK.test(name) ? undefined : proxy;
}
