import type { Limits } from "../messages.js";
import { MAX_OUTPUT_BYTES } from "../shared-state.js";

export const MAX_INPUT_CHARACTERS: number = 16 * 1024 * 1024;

const ABSENT =
  /^ReferenceError: (could not load module|'?(require|process|fetch|Buffer|structuredClone|atob|btoa|crypto|performance|Intl|__dirname|module|URL\w*|Text(En|De)coder|set(Timeout|Interval|Immediate)|Deno|Bun|window|fs|path)\b)/;

/** What a script threw, with advice where it expected Node or a browser. */
export function explain(thrown: string): string {
  if (!ABSENT.test(thrown)) return thrown;
  return `${thrown}. A script has only \`tools\`, \`console\` and the language's own objects: reach files, commands and the web through \`tools\`.`;
}

/** What a script is told when it passes each limit. */
export function limitMessages({
  maxCalls,
  maxMemoryMb,
}: Limits): Record<"calls" | "memory" | "input" | "output", string> {
  return {
    calls: `The script tried to make over ${maxCalls} calls (tools.script.max_calls). Do the rest in another script.`,
    memory: `The script ran out of memory: it has ${maxMemoryMb} MB (tools.script.max_memory_mb). Keep less at a time.`,
    input: `A call's input may have ${MAX_INPUT_CHARACTERS / 2 ** 20} MB. Write a large file in parts, with append.`,
    output: `The script logged over ${MAX_OUTPUT_BYTES / 2 ** 20} MB of output. Log a summary, or write a file.`,
  };
}
