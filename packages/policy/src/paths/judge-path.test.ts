import { expect, test } from "vitest";
import { decide } from "#support/policy";
import { createWorkspacePolicy } from "../index.js";

const paths = {
  deny: [
    ".env*",
    "!.env.example",
    "*.pem",
    "secrets/",
    "./private",
    "keys/*",
    "!keys/README",
    "niño",
  ],
  ask: ["deploy/**"],
  readOnly: ["vendor/"],
  extraRoots: ["/docs"],
  protect: ["/ws/conf/mine.toml"],
};
const links = {
  "/ws/out": "/elsewhere",
  "/ws/alias": "/ws/.env",
  "/ws/key.pem": "/ws/plain",
  "/ws/yantra.toml": "/ws/real.toml",
};

test.each([
  ["read", "src/a.ts", "paths.granted"],
  ["read", "./test/../src/a.ts", "paths.granted"],
  ["read", "/ws", "paths.granted"],
  ["read", "..data/...", "paths.granted"],
  ["read", "../../etc/passwd", "paths.outside_workspace"],
  ["read", "/ws-other/a", "paths.outside_workspace"],
  ["read", "out/a", "paths.outside_workspace"],
  ["read", "/docs/a", "paths.granted"],
  ["write", "/docs/a", "paths.outside_workspace"],
  ["read", "/docs/a.pem", "paths.deny"],
  ["read", "a/.ENV", "paths.deny"],
  ["read", ".env.example", "paths.granted"],
  ["read", "secrets/", "paths.deny"],
  ["write", "a/secrets/b", "paths.deny"],
  ["read", "keys/", "paths.granted"],
  ["read", "keys/README", "paths.granted"],
  ["read", "keys/a/b", "paths.deny"],
  ["read", "private/a", "paths.deny"],
  ["read", "niño".normalize("NFD"), "paths.deny"],
  ["read", "alias", "paths.deny"],
  ["read", "key.pem", "paths.deny"],
  ["read", "deploy/a", "paths.ask"],
  ["read", "vendor/a", "paths.granted"],
  ["write", "vendor/a", "paths.read_only"],
  ["read", ".git/config", "paths.granted"],
  ["write", ".gitignore", "paths.granted"],
  ["write", "sub/.GIT/hooks/x", "paths.protected"],
  ["write", ".yantra/x", "paths.protected"],
  ["write", "yantra.toml", "paths.protected"],
  ["write", "real.toml", "paths.protected"],
  ["write", "conf/mine.toml", "paths.protected"],
])("%s %s is decided by %s", async (kind, path, rule) => {
  expect((await decide({ kind, path }, { paths }, { links })).rule).toBe(rule);
});

test("a refusal names the pattern and the setting", async () => {
  const { reason } = await decide({ kind: "read", path: "a.pem" }, { paths });
  expect(reason).toContain('"a.pem" matches "*.pem" in policy.paths.deny');
});

test.each(["~/.ssh", "../x", "", " .env"])(
  "the pattern %j, which could never match, throws",
  (pattern) => {
    expect(() => createWorkspacePolicy({ paths: { deny: [pattern] } })).toThrow(
      /policy.paths.deny/,
    );
  },
);
