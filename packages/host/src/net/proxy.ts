export interface ProxySettings {
  readonly proxy: string | undefined;
  readonly noProxy: readonly string[];
}

export function isLoopback(hostname: string): boolean {
  return /^(127(\.\d+){3}|\[::1\]|(.*\.)?localhost)$/.test(hostname);
}

/** The proxy through which this host is reached, if any. */
export function proxyFor(hostname: string, { proxy, noProxy }: ProxySettings): string | undefined {
  const name = hostname.replace(/\.$/, "");
  const isExempt = noProxy
    .map((entry) => entry.toLowerCase().replace(/^\*?\./, ""))
    .some((entry) => entry === "*" || name === entry || name.endsWith(`.${entry}`));
  // To the proxy, loopback would mean its own machine.
  return isExempt || isLoopback(name) ? undefined : proxy;
}

export const portOf = (url: URL): number =>
  Number(url.port || (url.protocol === "https:" ? 443 : 80));
