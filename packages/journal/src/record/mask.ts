import type { ObservedCall } from "@yantra/core";

const MASK = "***";
const MAX_TEXT = 1000;
const MAX_ITEMS = 20;
const MAX_DEPTH = 5;
/** Of all the values in one input. */
const MAX_VALUES = 200;

const SECRET_WORD =
  "(?:token|secret|passw(?:or)?d|passphrase|credential|signature|cookie|authorization|(?:api|access|private)[-_]?key)";
const SECRET_NAME = new RegExp(`${SECRET_WORD}s?$|^(key|auth|pass|pwd|sig)$`, "i");
const PLAIN_NAMES = "accept(?:-[a-z]+)?|content-[a-z]+|user-agent|range|cache-control|if-[a-z-]+";
const PLAIN_HEADER = new RegExp(`^(?:${PLAIN_NAMES})$`, "i");
const QUOTED = `"[^"]*"|'[^']*'`;

/** In each, the first group stays and the rest of the match goes. */
const IN_TEXT: readonly RegExp[] = [
  /(:\/\/)[^\s/]+(?=@)/g,
  new RegExp(
    `([?&#](?:[\\w.-]{0,40}(?:${SECRET_WORD}|key)|auth|sig|code|pass|pwd|jwt|session)=)[^\\s&#"']+`,
    "gi",
  ),
  new RegExp(`((?:\\s-H|--header)[ =]?["']?(?!(?:${PLAIN_NAMES}):)[\\w-]+: ?)[^"'\\n]+`, "gi"),
  new RegExp(
    `((?:${SECRET_WORD}|_key|_pass|_pwd)\\w{0,20}(?: ?= ?|["']?: ?(?=["'])|["']: ?))(?:${QUOTED}|[^\\s&,;}]+)`,
    "gi",
  ),
  new RegExp(`(\\b[\\w-]{0,40}(?:${SECRET_WORD}|-key|-auth): ?)[^\\s"'][^"'\\n]*`, "gi"),
  new RegExp(`((?:^|\\s)--[\\w-]{0,20}${SECRET_WORD} )(?:${QUOTED}|\\S+)`, "gi"),
  /(\s(?:-u|--user)[ =]?["']?[^\s:]{0,100}:|\s-b ["']?\w+=)[^\s"']+/g,
  /(\bBearer )[\w.~+/=-]+/g,
];
/** None of those can match a text that has none of these, as most paths do not. */
const MAY_MATCH = /[:= ]/;

/** What was meant for a denied file is as secret as the file. */
export const keptInput = ({ decision, effects, input }: ObservedCall): unknown =>
  decision?.rule === "paths.deny" && effects.some(({ kind }) => kind === "write")
    ? { path: Object(input).path }
    : input;

/** Returns the function that makes an input fit to keep: plain JSON, small, and without credentials. */
export function createMasker(secrets: readonly string[]): (input: unknown) => unknown {
  // A short value, such as that of CI=true, would blot out ordinary words.
  const values = secrets.filter((it) => it.length >= 6).sort((a, b) => b.length - a.length);
  const reach = MAX_TEXT * 2 + (values[0]?.length ?? 0);

  function text(whole: string): string {
    let masked = whole.slice(0, reach);
    for (const value of values) masked = masked.replaceAll(value, MASK);
    if (MAY_MATCH.test(masked))
      for (const pattern of IN_TEXT) masked = masked.replace(pattern, `$1${MASK}`);
    if (whole.length <= reach && masked.length <= MAX_TEXT) return masked;
    return `${masked.slice(0, MAX_TEXT).toWellFormed()}… (${whole.length} characters)`;
  }

  function headers(given: unknown): unknown {
    try {
      const entries = Object.entries(typeof given === "string" ? JSON.parse(given) : given).slice(
        0,
        MAX_ITEMS,
      );
      return Object.fromEntries(
        entries.map(([name, value]) => [
          text(name),
          PLAIN_HEADER.test(name) ? text(String(value)) : MASK,
        ]),
      );
    } catch {
      return MASK;
    }
  }

  return (input) => {
    let left = MAX_VALUES;
    function visit(value: unknown, depth: number): unknown {
      if (typeof value === "string") return text(value);
      if (typeof value !== "object" || value === null)
        return typeof value === "bigint" ? String(value) : value;
      if (depth === MAX_DEPTH || left <= 0) return "…";
      const keys = Array.isArray(value) ? [] : Object.keys(value);
      const count = Array.isArray(value) ? value.length : keys.length;
      const more = count > MAX_ITEMS ? `${count - MAX_ITEMS} more` : undefined;
      left -= Math.min(count, MAX_ITEMS);
      if (Array.isArray(value)) {
        return [
          ...value.slice(0, MAX_ITEMS).map((item) => visit(item, depth + 1)),
          ...(more ? [`… ${more}`] : []),
        ];
      }
      const fields = keys.slice(0, MAX_ITEMS).map((key) => {
        const field = Object(value)[key];
        return [
          text(key),
          key === "headers" && field
            ? headers(field)
            : SECRET_NAME.test(key)
              ? MASK
              : visit(field, depth + 1),
        ];
      });
      return Object.fromEntries(more ? [...fields, ["…", more]] : fields);
    }
    // JSON that was refused as it stood, being cut off, may hold any header.
    return typeof input === "string"
      ? text(input.replace(/("headers").*/s, `$1: ${MASK}`))
      : (visit(input, 0) ?? null);
  };
}
