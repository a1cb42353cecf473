/** Each tag once, on one line, in its first spelling. */
export function distinctTags(tags: readonly string[]): string[] {
  const byKey = new Map<string, string>();
  for (const tag of tags.map((it) => it.replace(/\s+/g, " ").trim())) {
    if (tag && !byKey.has(keyOf(tag))) byKey.set(keyOf(tag), tag);
  }
  return [...byKey.values()];
}

/** What the tags are compared by. */
export function tagKeys(tags: readonly string[]): string[] {
  if (!Array.isArray(tags)) throw new TypeError('The tags must be a list, such as ["a", "b"].');
  return distinctTags(tags).map(keyOf);
}

function keyOf(tag: string): string {
  return tag.normalize().toLowerCase();
}
