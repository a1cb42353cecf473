import { type Message, type ResultPart, userMessage } from "./messages.js";

/** What the model is sent of a conversation, which itself is kept whole. */
export interface ContextWindow {
  /** The messages for the next request. `note` says what has newly been left out, if anything has. */
  fit(conversation: readonly Message[]): { messages: Message[]; note?: string };
  /** How many tokens the provider counted in the last request. */
  learn(inputTokens: number): void;
  /** The provider found the last request too long. */
  tighten(): void;
}

// Shrinking far, and seldom, keeps the start of the requests the same, and so in the provider's cache.
const FULL = 0.8;
const ROOMY = 0.5;
const TASK_SHARE = 0.25;
/** An image costs about as much as this many bytes of text. */
const IMAGE_BYTES = 6000;
const LEAST_WORTH_REMOVING = 400;

const GAP = userMessage(
  "[Earlier steps were left out here to save room. Look at the files to see where things stand.]",
);

/** `fixedBytes` is the size of the instructions and the tools' declarations. */
export function createContextWindow(contextTokens: number, fixedBytes: number): ContextWindow {
  const sizes = new WeakMap<object, number>();
  let kept: Message[] = [];
  let [seen, limit, tokensPerByte] = [0, contextTokens, 1 / 4];

  function sizeOf(message: Message): number {
    const size = sizes.get(message) ?? measure(message);
    sizes.set(message, size);
    return size;
  }
  const bytes = (): number => kept.reduce((sum, message) => sum + sizeOf(message), fixedBytes);
  const excess = (share: number): number => bytes() - (limit * share) / tokensPerByte;
  const lastReply = (): number => kept.findLastIndex(({ role }) => role === "assistant");

  function removeOldOutputs(): number {
    let [over, count] = [excess(ROOMY), 0];
    const end = lastReply();
    kept = kept.map((message, at) => {
      if (
        over <= 0 ||
        at > end ||
        message.role !== "tool" ||
        sizeOf(message) < LEAST_WORTH_REMOVING
      )
        return message;
      const short = withOutput(
        message,
        ({ toolName }, text) =>
          `[This output of ${toolName} (${text.length} characters) was removed to save room. If you need it, read it again; do not repeat a change.]`,
      );
      over -= sizeOf(message) - sizeOf(short);
      count++;
      return short;
    });
    return count;
  }

  /** Piped input can be of any length. Its start and end stay. */
  function clipLongTasks(): number {
    const most = Math.max((limit * TASK_SHARE) / tokensPerByte, LEAST_WORTH_REMOVING);
    const long = kept.filter((it) => it.role === "user" && sizeOf(it) > most);
    kept = kept.map((message) => {
      if (!long.includes(message)) return message;
      const text = message.content.map((part) => Object(part).text).join("");
      const half = Math.floor((text.length * 0.45 * most) / sizeOf(message));
      return userMessage(
        `${text.slice(0, half)}\n[The middle of this does not fit.]\n${text.slice(text.length - half)}`,
      );
    });
    return long.length;
  }

  /** Whole replies go with their results. The first task stays, and the latest. */
  function dropOldSteps(): number {
    const task = kept.findLast((it) => it.role === "user" && it !== GAP);
    let [over, end] = [excess(ROOMY), 1];
    const last = lastReply();
    for (; end < last && (over > 0 || kept[end]?.role === "tool"); end++)
      over -= sizeOf(kept[end] as Message);
    const gone = kept.slice(1, end);
    const steps = gone.filter(({ role }) => role === "assistant").length;
    if (steps > 0) kept.splice(1, end - 1, ...gone.filter((it) => it === task), GAP);
    return steps;
  }

  function clipNewOutputs(): number {
    const start = lastReply();
    const outputs = kept.filter(({ role }, at) => at > start && role === "tool");
    const share = 1 - excess(FULL) / outputs.reduce((sum, message) => sum + sizeOf(message), 1);
    const long = outputs.filter((message) => sizeOf(message) >= LEAST_WORTH_REMOVING);
    const clip = (_: ResultPart, text: string): string =>
      `${text.slice(0, Math.max(200, text.length * share - 200)).toWellFormed()}\n[The rest does not fit. Ask for less at a time.]`;
    kept = kept.map((message) => (long.includes(message) ? withOutput(message, clip) : message));
    return long.length;
  }

  return {
    fit(conversation) {
      kept = kept.concat(conversation.slice(seen));
      seen = conversation.length;
      const notes = [
        [removeOldOutputs, "old tool outputs removed"] as const,
        [clipLongTasks, "long tasks clipped"] as const,
        [dropOldSteps, "old steps left out"] as const,
        [clipNewOutputs, "new tool outputs clipped"] as const,
      ].flatMap(([shrink, what]) => {
        const count = excess(FULL) > 0 ? shrink() : 0;
        return count > 0 ? `${what}: ${count}` : [];
      });
      return { messages: joinResults(kept), note: notes.join(", ") || undefined };
    },
    learn(inputTokens) {
      // Never fewer than the guess: a server that drops what does not fit counts only what it kept.
      tokensPerByte = Math.max(1 / 4, inputTokens / bytes());
    },
    tighten() {
      limit = Math.min(limit, bytes() * tokensPerByte * 0.7);
    },
  };
}

function measure(message: Message): number {
  let images = 0;
  const json = JSON.stringify(message, (_key, value) =>
    value?.type === "image-data" ? ++images : value,
  );
  return Buffer.byteLength(json) + images * IMAGE_BYTES;
}

function withOutput(message: Message, change: (part: ResultPart, text: string) => string): Message {
  const content = (message.content as ResultPart[]).map((part): ResultPart => {
    const { output } = part;
    const text =
      output.type === "content"
        ? output.value.map((it) => (it.type === "text" ? it.text : "")).join("")
        : String(Object(output).value);
    return {
      ...part,
      output: {
        type: output.type === "error-text" ? "error-text" : "text",
        value: change(part, text),
      },
    };
  });
  return { role: "tool", content };
}

/** Gemini wants all of a reply's results in one message. */
function joinResults(messages: readonly Message[]): Message[] {
  const joined: Message[] = [];
  for (const message of messages) {
    const last = joined.at(-1);
    if (message.role !== "tool") joined.push(message);
    else if (last?.role === "tool") last.content.push(...message.content);
    else joined.push({ role: "tool", content: [...message.content] });
  }
  return joined;
}
