/** What stands in place of a secret. */
export const MASK = "[key]";
/** A shorter part of a secret may be ordinary text. */
const LEAST_PART = 8;
/** What follows, and what precedes, a place where text was cut. */
const CUT_AFTER = /^\s*($|…|\.\.\.)/;
const CUT_BEFORE = /(^|…|\.\.\.|truncated\]|\.\)\n)\s*$/;
const CUT_REACH = 16;

/**
 * A text, or a copy of JSON data, with `[key]` for each secret: as it is, as a URL, JSON or base64 would write it,
 * and where it was cut short. Servers quote a key that they reject.
 */
export function withoutSecrets<T>(value: T, secrets: readonly string[]): T {
  const forms = [...new Set(secrets.filter(({ length }) => length > 2).flatMap(formsOf))];
  if (forms.length === 0) return value;
  forms.sort((a, b) => b.length - a.length);

  function inText(text: string): string {
    const masked = forms.reduce((it, form) => it.replaceAll(form, MASK), text);
    return forms.reduce((it, form) => withoutEnds(withoutStarts(it, form), form), masked);
  }
  function visit(it: unknown): unknown {
    if (typeof it === "string") return inText(it);
    if (typeof it === "number") return forms.includes(String(it)) ? MASK : it;
    if (Array.isArray(it)) return it.map(visit);
    if (typeof it !== "object" || !it || Object.getPrototypeOf(it) !== Object.prototype) return it;
    return Object.fromEntries(Object.entries(it).map(([key, item]) => [inText(key), visit(item)]));
  }
  return visit(value) as T;
}

function formsOf(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1);
  return [
    secret,
    encodeURIComponent(secret.toWellFormed()),
    new URLSearchParams({ "": secret }).toString().slice(1),
    inJson,
    inJson.replaceAll("/", "\\/"),
    ...inBase64(secret).filter(({ length }) => length >= LEAST_PART),
  ];
}

/** Basic auth puts a name before it, so it may start anywhere in a group of three bytes. */
function inBase64(secret: string): string[] {
  const bytes = Array.from(new TextEncoder().encode(secret), (it) => String.fromCharCode(it));
  return [0, 1, 2].flatMap((shift) => {
    // Only the characters that no neighbouring byte has a share in.
    const own = btoa("\0".repeat(shift) + bytes.join("")).slice(
      Math.ceil((shift * 4) / 3),
      Math.floor(((shift + bytes.length) * 4) / 3),
    );
    return [own, own.replaceAll("+", "-").replaceAll("/", "_")];
  });
}

// Many keys start alike, as do URLs. So a part counts only where it is most of the secret, or stands at a cut.

function withoutStarts(text: string, form: string): string {
  if (form.length <= LEAST_PART) return text;
  const start = form.slice(0, LEAST_PART);
  let [masked, done] = ["", 0];
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, Math.max(at + 1, done))) {
    let length = LEAST_PART;
    while (length < form.length && text[at + length] === form[length]) length++;
    const after = text.slice(at + length, at + length + CUT_REACH);
    if (length * 2 <= form.length && !CUT_AFTER.test(after)) continue;
    masked += text.slice(done, at) + MASK;
    done = at + length;
  }
  return masked + text.slice(done);
}

function withoutEnds(text: string, form: string): string {
  if (form.length <= LEAST_PART) return text;
  const end = form.slice(-LEAST_PART);
  let [masked, done] = ["", 0];
  for (let at = text.indexOf(end); at >= 0; at = text.indexOf(end, Math.max(at + 1, done))) {
    let [from, length] = [at, LEAST_PART];
    for (; from > done && text[from - 1] === form[form.length - length - 1]; from--) length++;
    const before = text.slice(Math.max(0, from - CUT_REACH), from);
    if (length * 2 <= form.length && !CUT_BEFORE.test(before)) continue;
    masked += text.slice(done, from) + MASK;
    done = at + LEAST_PART;
  }
  return masked + text.slice(done);
}
