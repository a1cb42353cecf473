// The engine tells nobody of a promise that is rejected with no handler, so an error in `main();` or in
// `forEach(async …)` would pass for success. Each async function is therefore made to hand its promise to the prelude.

/** The prelude's global function that takes such a promise. */
export const WATCH = "__watch";
const REST = "(...__arguments)";

interface Span {
  readonly start: number;
  readonly end: number;
}
interface Node extends Span {
  readonly type: string;
  readonly async?: boolean;
  readonly generator?: boolean;
  readonly key?: Span;
  readonly body: Span;
}
type Edit = Span & { readonly text: string };

/** The same JavaScript, with each line where it was. What does not parse is left for the engine to refuse. */
export async function watchAsync(code: string): Promise<string> {
  const { parse } = await import("@babel/parser");
  let file: ReturnType<typeof parse>;
  try {
    file = parse(code, { tokens: true, attachComment: false });
  } catch {
    return code;
  }
  const tokens: Span[] = (file.tokens ?? []).filter(({ type }) => typeof type !== "string");
  const find = (text: string, from: number): Span =>
    tokens.find(({ start, end }) => start >= from && code.slice(start, end) === text) as Span;
  const edits: Edit[] = [];
  const insert = (at: number, text: string): void => void edits.push({ start: at, end: at, text });

  function open(node: Node): string {
    if (node.type === "ArrowFunctionExpression") {
      insert(node.start, ` ${REST}=>${WATCH}((`);
      return `)${REST})`;
    }
    // Its parameters and body become an async arrow function, which keeps `this`, `super` and `arguments`.
    edits.push({ ...find("async", node.start), text: "" });
    insert(find("(", node.key?.end ?? node.start).start, `${REST}{return ${WATCH}((async`);
    insert((tokens.findLast(({ end }) => end <= node.body.start) as Span).end, "=>");
    return `)${REST})}`;
  }
  function visit(part: unknown): void {
    if (typeof part !== "object" || !part) return;
    const node = part as Node;
    const closing = node.async && !node.generator && open(node);
    for (const child of Object.values(node)) visit(child);
    if (closing) insert(node.end, closing);
  }
  visit(file.program);

  let [watched, done] = ["", 0];
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    watched += code.slice(done, start) + text;
    done = end;
  }
  return watched + code.slice(done);
}
