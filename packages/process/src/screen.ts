// Turns what a program sends to its terminal into the text that a person would see there.
import type { IBuffer, IMarker } from "@xterm/headless";
import { loadPart } from "@yantra/core/internal";
import { TERMINAL_SIZE } from "./terminal.js";

interface Screen {
  write(chunk: Buffer): void;
  /** The rows from the first that has changed since `markRead`, and then a full-screen program's whole screen. */
  unread(): { rows: string; fullScreen: string | undefined };
  /** How many characters at the start of the unread output had been read before, as a prompt has. */
  repeated(): number;
  markRead(): void;
  close(): void;
}

interface Listeners {
  /** Gets each unread row as it scrolls out of view. */
  onScrolled(text: string): void;
  /** Gets the terminal's answers to the program's questions, such as where the cursor is. */
  onAnswer(text: string): void;
}

/** Rows are collected after each slice, which cannot make more rows than it has bytes. */
const SLICE_BYTES = 1024;

export async function createScreen({ onScrolled, onAnswer }: Listeners): Promise<Screen> {
  const { default: xterm } = await loadPart("the terminal", import("@xterm/headless"));
  const terminal = new xterm.Terminal({
    ...TERMINAL_SIZE,
    scrollback: SLICE_BYTES + 4 * TERMINAL_SIZE.rows,

    allowProposedApi: true,
    logLevel: "off",
  });
  terminal.onData((text) => text && onAnswer(text));
  const { buffer, parser } = terminal;
  /** The last row that has been collected. It moves up as old rows are dropped. */
  let collected: IMarker | undefined;
  /** The rows after that, as they were last read. */
  let read: string[] = [];
  let repeated: number | undefined;

  /** Leaves out the rows that have been read. Returns the others, and how much of the first was read. */
  function withoutRead(rows: readonly string[]): { text: string; repeated: number | undefined } {
    const first = rows.findIndex((row, at) => row.trimEnd() !== read[at]?.trimEnd());
    if (first < 0) return { text: "", repeated: undefined };
    const known = read[first]?.replace(/\n$/, "") ?? "";
    return {
      text: rows.slice(first).join(""),
      repeated: rows[first]?.startsWith(known) ? known.length : 0,
    };
  }
  const firstRow = (): number => Math.min((collected?.line ?? -1) + 1, buffer.normal.baseY);
  /** Kept until the next write. */
  let lastRows: string[] | undefined;
  function uncollected(): string[] {
    lastRows ??= withoutBlankEnd(rowsOf(buffer.normal, firstRow(), buffer.normal.length));
    return lastRows;
  }

  function hand(rows: readonly string[]): void {
    const fresh = withoutRead(rows);
    repeated ??= fresh.repeated;
    read = fresh.text ? [] : read.slice(rows.length);
    if (fresh.text) onScrolled(fresh.text);
  }

  function collect(): void {
    lastRows = undefined;
    const { baseY, cursorY } = buffer.normal;
    // A marker can only be set in the buffer that is shown.
    if (buffer.active.type !== "normal" || baseY <= firstRow()) return;
    hand(rowsOf(buffer.normal, firstRow(), baseY));
    collected?.dispose();
    collected = terminal.registerMarker(-cursorY - 1);
  }

  /** Before the screen is cleared. What is drawn next is new, even if it is the same. */
  function collectAll(): void {
    collect();
    hand(uncollected());
    [read, lastRows] = [[], undefined];
    repeated ??= 0;
  }
  // Returning false lets xterm go on to do the erasing.
  parser.registerCsiHandler({ final: "J" }, ([part = 0]) => {
    const { type, cursorX, cursorY } = buffer.active;
    if (type === "normal")
      (part === 2 || (part === 0 && cursorX + cursorY === 0) ? collectAll : collect)();
    return false;
  });
  parser.registerEscHandler({ final: "c" }, () => {
    collectAll();
    collected = undefined;
    return false;
  });

  return {
    write(chunk): void {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
        // After input, xterm parses at once and not in a timer.
        terminal.input("");
        terminal.write(chunk.subarray(at, at + SLICE_BYTES), collect);
      }
    },
    unread() {
      const { active } = buffer;
      const fullScreen =
        active.type === "alternate"
          ? withoutBlankEnd(rowsOf(active, 0, active.length, false)).join("")
          : undefined;
      return { rows: withoutRead(uncollected()).text, fullScreen };
    },
    repeated: () => repeated ?? withoutRead(uncollected()).repeated ?? 0,
    markRead(): void {
      [read, repeated] = [uncollected(), undefined];
    },
    close: () => terminal.dispose(),
  };
}

/** Each ends in a line break, unless its line was too long and goes on in the next. */
function rowsOf(buffer: IBuffer, from: number, to: number, joinsWrapped = true): string[] {
  const rows: string[] = [];
  for (let at = from; at < to; at++) {
    const goesOn = joinsWrapped && at + 1 < buffer.length && buffer.getLine(at + 1)?.isWrapped;
    rows.push((buffer.getLine(at)?.translateToString(true) ?? "") + (goesOn ? "" : "\n"));
  }
  return rows;
}

function withoutBlankEnd(rows: readonly string[]): string[] {
  return rows.slice(0, rows.findLastIndex((row) => row.trim() !== "") + 1);
}
