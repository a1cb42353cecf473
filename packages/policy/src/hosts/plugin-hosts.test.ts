import { expect, test } from "vitest";
import { compileHostRules } from "./host-rules.js";
import { judgeUrl } from "./judge-url.js";

// Verdicts only: nothing here resolves a name or opens a socket.
const ruleOf = (url, pluginHosts, address = undefined, rules = {}) =>
  judgeUrl(url, address, compileHostRules(rules), { pluginHosts }).rule;

test.each(["127.0.0.1", "::1", "10.1.2.3", "192.168.0.9", "100.64.0.1", "fd12::1", "8.8.8.8"])(
  "a declared host may be at %s",
  (address) => expect(ruleOf("https://api.test/", ["api.test"], address)).toBe("hosts.plugin"),
);

test.each(
  `169.254.169.254 169.254.170.2 ::ffff:169.254.169.254 64:ff9b::a9fe:a9fe fe80::1 fd00:ec2::254
  fd20:ce::254 100.100.100.200 192.0.0.192 0.0.0.0`.split(/\s+/),
)("no declaration opens %s", (address) => {
  const host = address.includes(":") ? `[${address}]` : address;
  expect(ruleOf(`http://${host}/`, [host])).toBe("hosts.private");
  expect(ruleOf("http://api.test/", ["api.test"], address)).toBe("hosts.private");
});

test("a declaration covers its own name and port only", () => {
  expect(ruleOf("http://127.0.0.1:81/", ["127.0.0.1:80"])).toBe("hosts.private");
  expect(ruleOf("http://other.test/", ["127.0.0.1:80"], "127.0.0.1")).toBe("hosts.private");
  expect(ruleOf("http://a.api.test/", ["*.api.test"], "10.0.0.1")).toBe("hosts.plugin");
});

test.each([
  [{ deny: ["api.test"] }, "hosts.deny"],
  [{ deny: ["10.0.0.1"] }, "hosts.deny"],
  [{ ask: ["*"] }, "hosts.ask"],
  [{ allow: ["other.test"] }, "hosts.plugin"],
])("under the user's %j, the rule is %s", (rules, rule) => {
  expect(ruleOf("http://api.test/", ["api.test"], "10.0.0.1", rules)).toBe(rule);
});
