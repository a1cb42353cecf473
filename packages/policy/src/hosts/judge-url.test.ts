import { expect, test } from "vitest";
import { decide } from "#support/policy";
import { createWorkspacePolicy } from "../index.js";

// Verdicts only: nothing here resolves a name or opens a socket.
const ruleOf = async (url, hosts = {}, address = undefined) =>
  (await decide({ kind: "net", method: "GET", url, address }, { hosts })).rule;

test.each(
  `localhost LOCALHOST. a.localhost 127.0.0.1 2130706433 0x7f.1 017700000001 0 10.0.0.1 172.16.0.1
  192.168.1.1 169.254.169.254 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255 [::1] [::]
  [::ffff:127.0.0.1] [::127.0.0.1] [::8.8.8.8] [fe80::1] [fec0::1] [fd00::1] [64:ff9b::7f00:1]
  [2002:7f00:1::] user@127.0.0.1 ①②⑦.0.0.1`.split(/\s+/),
)("%s is private", async (host) => {
  expect(await ruleOf(`http://${host}/`)).toBe("hosts.private");
});

test.each([
  ["https://example.com", {}, undefined, "hosts.allow"],
  ["https://8.8.8.8", {}, undefined, "hosts.allow"],
  ["https://[2606:4700::1111]", {}, undefined, "hosts.allow"],
  ["file:///etc/passwd", {}, undefined, "hosts.scheme"],
  ["example.com", {}, undefined, "hosts.scheme"],
  ["https://example.com", {}, "10.0.0.5", "hosts.private"],
  ["https://example.com", {}, "fe80::1%eth0", "hosts.private"],
  ["https://example.com", { allow: ["example.com"] }, "::ffff:10.0.0.5", "hosts.private"],
  ["https://db.test", { allowPrivate: ["db.test"] }, "10.0.0.5", "hosts.allow"],
  ["https://db.test", { allowPrivate: ["10.0.0.5:443"] }, "10.0.0.5", "hosts.allow"],
  ["http://127.0.0.1:81", { allowPrivate: ["127.0.0.1:80"] }, undefined, "hosts.private"],
  ["http://[::1]:81", { allowPrivate: ["::1"], allow: ["a.test"] }, undefined, "hosts.allow"],
  ["http://b.test", { allowPrivate: ["*"], allow: ["a.test"] }, undefined, "hosts.not_allowed"],
  ["https://docs.python.org", { allow: ["*.python.org"] }, undefined, "hosts.allow"],
  ["https://python.org", { allow: ["*.python.org"] }, undefined, "hosts.not_allowed"],
  ["https://notpython.org", { allow: ["*.python.org"] }, undefined, "hosts.not_allowed"],
  ["https://A.test./", { allow: ["a.test"], deny: ["a.TEST"] }, undefined, "hosts.deny"],
  ["https://xn--bcher-kva.test", { deny: ["bücher.test"] }, undefined, "hosts.deny"],
  ["https://[::ffff:8.8.8.8]", { deny: ["8.8.8.8"] }, undefined, "hosts.deny"],
  ["https://a.test", { ask: ["*"] }, undefined, "hosts.ask"],
])("%s with %j at %s is decided by %s", async (url, hosts, address, rule) => {
  expect(await ruleOf(url, hosts, address)).toBe(rule);
});

test.each(["https://a.test", "a.test/x", "a.*.test", ".a.test", "a.test:99999", "10.0.0.0/8", ""])(
  "the entry %j throws",
  (entry) => {
    expect(() => createWorkspacePolicy({ hosts: { deny: [entry] } })).toThrow(/policy.hosts.deny/);
  },
);
