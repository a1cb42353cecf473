import { quote } from "../decision.js";
import type { HostRules } from "../options.js";

export interface HostPattern {
  /** As the user wrote it. */
  readonly entry: string;
  matches(host: string, port: number): boolean;
}

export type CompiledHostRules = Readonly<Record<keyof HostRules, readonly HostPattern[]>>;

export function compileHostRules(rules: HostRules): CompiledHostRules {
  const compile = (key: string, entries: readonly string[] = []): HostPattern[] =>
    entries.map((entry) => compilePattern(`policy.hosts.${key}`, entry));
  return {
    allow: compile("allow", rules.allow),
    ask: compile("ask", rules.ask),
    deny: compile("deny", rules.deny),
    allowPrivate: compile("allow_private", rules.allowPrivate),
  };
}

/** A URL's host in the one spelling that rules are compared in: no brackets, no final dot. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "").replace(/(?<!\.)\.+$/, "");
}

export function compilePattern(setting: string, entry: string): HostPattern {
  const bracketed = /^[\da-f]*(:[\da-f.]*){2,}$/i.test(entry) ? `[${entry}]` : entry;
  const [, wildcard, name, digits] =
    /^(\*\.)?(\*|\[[^\]]+\]|[^\s/\\:@?#*]+)(?::(\d{1,5}))?$/.exec(bracketed) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  const isName = name === "*" ? !wildcard : URL.canParse(`http://${name}`);
  if (!name || name.startsWith(".") || !isName || (port ?? 0) > 65_535) {
    throw new TypeError(
      `${setting}: ${quote(entry)} is not a host. Write it like "example.com", ` +
        `"*.example.com" or "127.0.0.1:8080", with no scheme or path.`,
    );
  }
  const wanted = name === "*" ? undefined : hostOf(new URL(`http://${name}`));
  return {
    entry,
    matches: (host, actualPort) =>
      (port === undefined || port === actualPort) &&
      (wanted === undefined || (wildcard ? host.endsWith(`.${wanted}`) : host === wanted)),
  };
}
