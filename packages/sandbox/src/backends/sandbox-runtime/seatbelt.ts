// The library writes the Seatbelt profile, but for its rules on files. Its own cannot nest (a writable
// workspace in a read-only repository), and read a name that holds `[`, `*` or `?` as a pattern.
import { dirname } from "node:path";
import { quoted } from "@yantra/process/internal";
import { isWithin } from "@yantra/workspace";
import { NoSandbox } from "../backend.js";

/** What a command may do at a path and below it, unless a later rule says otherwise. */
export interface FileRule {
  /** With no symlink above it, since Seatbelt judges a file by its real path. */
  readonly path: string;
  readonly access: "write" | "read" | "none";
  /** It covers every path that starts with this text. */
  readonly isPrefix?: boolean;
}

/** What the library writes for `filesystem.disabled`. The network's rules come before it. */
const OPEN_WRITES = "\n; File write\n(allow file-write*)";

const DEVICES = ["null", "zero", "stdout", "stderr", "tty", "dtracehelper", "autofs_nowait"];

/** The library opens its proxy's ports whatever it is told, and another session may be behind those. */
const NO_LOOPBACK: readonly string[] = [
  '(deny network-bind (local ip "localhost:*"))',
  '(deny network-inbound (local ip "localhost:*"))',
  '(deny network-outbound (remote ip "localhost:*"))',
];

/** Puts the rules into a command line that the library has wrapped with `filesystem.disabled`. */
export function withRules(wrapped: string, rules: readonly FileRule[], isOffline: boolean): string {
  if (!wrapped.includes(OPEN_WRITES))
    throw new NoSandbox("This version of sandbox-runtime writes a profile that Yantra cannot use.");
  const lines = [
    "(deny file-write*)",
    ...DEVICES.map((name) => `(allow file-write* (literal "/dev/${name}"))`),
    // For `>(…)`, and where /dev/stdout leads.
    '(allow file-write* (subpath "/dev/fd"))',
    ...rules.flatMap(linesFor),
    // `realpath` looks at each folder on its way.
    "(allow file-read-metadata (vnode-type DIRECTORY))",
    ...fixedPaths(rules).map((path) => `(deny file-write-unlink (literal ${text(path)}))`),
    ...(isOffline ? NO_LOOPBACK : []),
  ];
  return wrapped.replace(OPEN_WRITES, () => quoted(`\n${lines.join("\n")}`).slice(1, -1));
}

function linesFor({ path, access, isPrefix }: FileRule): string[] {
  const filter = isPrefix
    ? `(regex ${text(`^${path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}`)})`
    : `(subpath ${text(path)})`;
  return [
    `(${access === "none" ? "deny" : "allow"} file-read* ${filter})`,
    `(${access === "write" ? "allow" : "deny"} file-write* ${filter})`,
  ];
}

/** A rule holds for a path, so a file would lose its rule if it, or a folder above it, were renamed. */
function fixedPaths(rules: readonly FileRule[]): string[] {
  const writable = rules.filter(({ access }) => access === "write");
  const isWritable = (path: string): boolean => writable.some((it) => isWithin(it.path, path));
  const fixed = new Set(writable.map(({ path }) => path));
  for (const rule of rules) {
    for (let path = dirname(rule.path); path !== "/" && isWritable(path); path = dirname(path))
      fixed.add(path);
  }
  return [...fixed];
}

/** Not JSON, whose `\u` escapes the profile's language lacks. */
const text = (value: string): string => `"${value.replace(/["\\]/g, "\\$&")}"`;
