import { type Signal, signal } from "@preact/signals";

const MAX_CHARACTERS = 64_000;
const MAX_CALLS = 100;

/** The end of what the latest calls wrote. The server forgets it once a call has ended. */
export interface Outputs {
  of(id: string): string | undefined;
  append(id: string, lines: string): void;
  set(id: string, text: string): void;
}

export function createOutputs(): Outputs {
  const texts = new Map<string, string>();
  const version: Signal<number> = signal(0);

  function set(id: string, text: string): void {
    const end = text.slice(-MAX_CHARACTERS);
    texts.delete(id);
    texts.set(id, end === text ? text : `…\n${end.slice(end.indexOf("\n") + 1) || end}`);
    const [oldest] = texts.keys();
    if (oldest !== undefined && texts.size > MAX_CALLS) texts.delete(oldest);
    version.value = version.peek() + 1;
  }

  return {
    of: (id) => (version.value > 0 ? texts.get(id) : undefined),
    append: (id, lines) => set(id, texts.has(id) ? `${texts.get(id)}\n${lines}` : lines),
    set,
  };
}
