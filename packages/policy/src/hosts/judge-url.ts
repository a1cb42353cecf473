import type { Decision, PolicyRequest } from "@yantra/core";
import { allow, ask, deny, quote } from "../decision.js";
import { canonicalAddress, isOpenToPlugins, isPublicAddress } from "./address.js";
import { type CompiledHostRules, compilePattern, type HostPattern, hostOf } from "./host-rules.js";

const OWN_HOST = /^(127(\.\d+){3}|0\.0\.0\.0|::1|(.*\.)?localhost)$/;

/** `resolved` is an address that the URL's host was found at, once that is known. */
export function judgeUrl(
  text: string,
  resolved: string | undefined,
  rules: CompiledHostRules,
  { sandbox, pluginHosts = [] }: Pick<PolicyRequest, "sandbox" | "pluginHosts"> = {},
): Decision {
  // The host never takes a request of such a plugin's into the sandbox.
  const isSessionPort = pluginHosts.length === 0 ? sandbox?.listensOn : undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    return deny(
      "hosts.scheme",
      `${quote(text)} is not an http or https URL, and no setting permits another kind. ` +
        "Give a whole URL, such as https://example.com/page.",
    );
  }
  const host = canonicalAddress(hostOf(url)) ?? hostOf(url);
  const address = canonicalAddress(resolved ?? host);
  const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
  const entryIn = (patterns: readonly HostPattern[]): string | undefined =>
    patterns.find((it) => it.matches(host, port) || (address && it.matches(address, port)))?.entry;

  const denial = entryIn(rules.deny);
  if (denial) {
    return deny(
      "hosts.deny",
      `${quote(host)} matches ${quote(denial)} in policy.hosts.deny. Use another source, ` +
        "or ask the user to change that setting.",
    );
  }

  // The way into the sandbox needs no address. Whoever asks about one is about to connect to the machine itself.
  if (resolved === undefined && OWN_HOST.test(host) && isSessionPort?.(port))
    return allow("hosts.session", "The server runs in this session's sandbox.");

  const namedAsPrivate = entryIn(rules.allowPrivate);
  const isPrivate = address ? !isPublicAddress(address) : /(^|\.)localhost$/.test(host);
  const isDeclared =
    pluginHosts.some((entry) => compilePattern("hosts", entry).matches(host, port)) &&
    (!isPrivate || !address || isOpenToPlugins(address));
  if (isPrivate && !namedAsPrivate && !isDeclared) {
    const subject =
      address && address !== host ? `${quote(host)} is at ${address}, which` : quote(host);
    return deny(
      "hosts.private",
      `${subject} is not a public address. ` +
        (isSessionPort && OWN_HOST.test(host)
          ? "No command of this session listens on that port: wait until yours does or, for a server of the user's, ask them to add "
          : "Use a public URL, or ask the user to add ") +
        `${quote(`${url.hostname}:${port}`)} to policy.hosts.allow_private.`,
    );
  }

  const question = entryIn(rules.ask);
  if (question) {
    return ask("hosts.ask", `${quote(host)} matches ${quote(question)} in policy.hosts.ask.`);
  }
  if (isDeclared) return allow("hosts.plugin", `The tool's plugin declares ${quote(host)}.`);
  // `*` in allow_private lifts the address guard only; it must not void the allow list too.
  const listed =
    entryIn(rules.allow) ?? (namedAsPrivate?.split(":")[0] === "*" ? undefined : namedAsPrivate);
  if (rules.allow.length > 0 && !listed) {
    const entries = rules.allow.map((it) => it.entry).join(", ");
    return deny(
      "hosts.not_allowed",
      `${quote(host)} is not in policy.hosts.allow. Use one of ${entries}, or ask the user to add it.`,
    );
  }
  return allow("hosts.allow", `${quote(host)} may be reached.`);
}
