// What a background command has printed since it was last read.
import { setImmediate } from "node:timers/promises";
import type { ProcessOutput } from "@yantra/core";
import {
  type Command,
  createOutputBuffer,
  createScreen,
  type OutputWriter,
} from "@yantra/process/internal";
import { keepEnd, keepStart, renderOutput } from "@yantra/text";
import { type OutputOwner, writeOutput } from "../saved-output.js";

type Taken = Omit<ProcessOutput, "id" | "command">;

export interface JobOutput {
  readonly add: Command["onOutput"];
  /** Once the command has ended. */
  finish(): void;
  /** The unread text. */
  peek(): Promise<{ text: string; droppedBytes: number }>;
  /** The part of it that has come since the last `take` or `markInput`, without a terminal's echo of that input. */
  news(): Promise<string>;
  markInput(typed?: string): Promise<void>;
  /** Without `tail`, what does not fit is left for the next time. With it, the end is given and the rest saved. */
  take(maxBytes: number, tail: number | undefined): Promise<Taken>;
  close(): void;
}

const WAITING_END_BYTES = 400;
const MAX_ECHOED_LINES = 100;
/** Drawing more than this at once would hold up other calls. */
const BYTES_BETWEEN_PAUSES = 8192;

/** With `onAnswer`, the output is a terminal's, and that gets what the terminal sends back. */
export async function createJobOutput(
  { session, stateDir }: OutputOwner,
  onAnswer: ((text: string) => void) | undefined,
): Promise<JobOutput> {
  let writer: OutputWriter | undefined;
  let droppedBytes = 0;
  function save(bytes: Buffer): void {
    writer ??= writeOutput({ session, stateDir });
    writer.add(bytes);
  }
  const buffer = createOutputBuffer((bytes) => {
    save(bytes);
    droppedBytes += bytes.length;
    firstDropped ||= renderOutput(bytes.toString().slice(seen));
    seen = 0;
  });
  const screen =
    onAnswer &&
    (await createScreen({
      onAnswer,
      onScrolled: (text) => buffer.add("stdout", Buffer.from(text)),
    }));
  /** How much of the unread text was there at the last input, and what a full-screen program showed then. */
  let seen = 0;
  let seenScreen: string | undefined;
  let typedLines: string[] = [];
  /** A server says that it is ready at its start, and may then flood the buffer. */
  let firstDropped = "";

  async function unread(
    how: "peek" | "take",
  ): Promise<{ text: string; encoding?: string; fullScreen?: string }> {
    const [reading, { rows = "", fullScreen = undefined } = {}] = [buffer[how](), screen?.unread()];
    if (how === "take") screen?.markRead();
    const { text, encoding } = await reading;
    return { text: text + rows, encoding, fullScreen };
  }

  return {
    add(stream, chunk) {
      if (screen && stream === "stdout") screen.write(chunk);
      else buffer.add(stream, chunk);
      return screen && chunk.length > BYTES_BETWEEN_PAUSES ? setImmediate() : undefined;
    },
    finish: buffer.finish,
    peek: async () => ({ text: (await unread("peek")).text, droppedBytes }),
    async news(): Promise<string> {
      const repeated = screen?.repeated() ?? 0;
      const { text, fullScreen = "" } = await unread("peek");
      return (
        firstDropped +
        withoutEcho(text.slice(Math.max(seen, repeated)), typedLines) +
        (fullScreen === seenScreen ? "" : fullScreen)
      );
    },
    async markInput(typed = ""): Promise<void> {
      [typedLines, firstDropped] = [
        screen ? typed.split("\r").slice(0, -1).slice(0, MAX_ECHOED_LINES) : [],
        "",
      ];
      const { text, fullScreen } = await unread("peek");
      // A terminal's last row is given with a line break, but may go on.
      [seen, seenScreen] = [screen ? Math.max(text.length - 1, 0) : text.length, fullScreen];
    },
    async take(maxBytes, tail): Promise<Taken> {
      const { text: lines, encoding, fullScreen } = await unread("take");
      [seen, seenScreen, typedLines, firstDropped] = [0, fullScreen, [], ""];
      const all = lines + (fullScreen ?? "");
      const room = Math.max(maxBytes - 1, 4);
      const isPaged = tail === undefined && fullScreen === undefined;
      const start = isPaged ? keepStart(all, room) : "";
      const text = isPaged
        ? all.slice(0, start.length + (all[start.length] === "\n" ? 1 : 0))
        : keepEnd(lastLines(all, tail), room);
      const waiting = isPaged ? all.slice(text.length) : "";
      if (waiting) buffer.putBack(waiting);
      if (!isPaged && (writer || text.length < all.length)) {
        save(Buffer.from(all));
        droppedBytes += Buffer.byteLength(all) - Buffer.byteLength(text);
      }
      const [saved, dropped] = [writer?.finish(), droppedBytes];
      [writer, droppedBytes] = [undefined, 0];
      return {
        text,
        droppedBytes: dropped,
        waitingBytes: Buffer.byteLength(waiting),
        ...(saved && { saved }),
        ...(waiting && { waitingEnd: keepEnd(waiting, WAITING_END_BYTES) }),
        notes: [
          ...(encoding ? [`the output is not UTF-8, and was read as ${encoding}.`] : []),
          ...(fullScreen === undefined
            ? []
            : ["the output ends with the whole screen of a full-screen program."]),
        ],
      };
    },
    close(): void {
      writer?.finish();
      screen?.close();
    },
  };
}

function lastLines(text: string, count = Number.POSITIVE_INFINITY): string {
  return count < text.length
    ? text
        .split(/(?<=\n)/)
        .slice(-count)
        .join("")
    : text;
}

function withoutEcho(text: string, typedLines: readonly string[]): string {
  let [kept, rest] = ["", text];
  for (const line of typedLines.map((it) => it.trim()).filter(Boolean)) {
    const at = rest.indexOf(line);
    // An echo may come a few letters at a time.
    if (at < 0) return line.startsWith(rest.trim()) ? kept : kept + rest;
    [kept, rest] = [kept + rest.slice(0, at), rest.slice(at + line.length)];
  }
  return kept + rest;
}
