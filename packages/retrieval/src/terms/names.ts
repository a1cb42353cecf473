const SEPARATOR = /[-._,]+/;
// Also between HTTP and Server, but not before the s of URLs.
const CASE_CHANGE = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}(?!s(?!\p{Ll}))\p{Ll})/u;
const NUMBERED = /^(\p{L}+)(\p{N}+)$|^(\p{N}+)(\p{L}+)$/u;
const VERSION = /(?<!\d)\d+(?:\.\d+)+/g;
const PLAIN_WORD = /^[A-Za-z][a-z]*$/;

/**
 * What a name can be looked for by. A plain word has only its one part. `fetchUser`, `fetch_user`
 * and `fetch-user` have the parts `fetch` and `user`, and the whole `fetchuser`.
 */
export function formsOf(name: string): { parts: string[]; wholes: string[] } {
  if (PLAIN_WORD.test(name)) return { parts: [name], wholes: [] };
  const pieces = name.split(SEPARATOR);
  const parts = pieces.flatMap((piece) => piece.split(CASE_CHANGE)).flatMap(splitNumber);
  // Without its dots, 1.2.3 would be the number 123.
  const joined = name.replace(/[-_,]|(?<!\d)\.|\.(?!\d)/g, "");
  const versions = (name.match(VERSION) ?? []).flatMap((it) => [it, it.split(".", 2).join(".")]);
  const wholes = new Set([joined, ...pieces, ...versions]);
  for (const part of parts) wholes.delete(part);
  return { parts, wholes: [...wholes] };
}

/** Parts `utf8` and `64kb`, and leaves a hash alone. */
function splitNumber(part: string): string[] {
  return NUMBERED.exec(part)?.slice(1).filter(Boolean) ?? [part];
}
