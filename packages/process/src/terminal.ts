import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { ToolError } from "@yantra/core";
import { missingPart } from "@yantra/core/internal";
import type { Command } from "./child.js";

export const TERMINAL_SIZE = { cols: 120, rows: 40 } as const;

const LIBRARY = "@lydell/node-pty";

/** The command that runs `argv` in a terminal. */
export function inTerminal(argv: readonly string[]): Pick<Command, "argv" | "terminal"> {
  // This leads to the built file from src, from dist, and from the command's bundle.
  const worker =
    import.meta.url && fileURLToPath(new URL("../dist/terminal-worker.js", import.meta.url));
  if (!worker || !existsSync(worker)) throw missingPart("the terminal's terminal-worker.js");
  const { library, binary } = findLibrary(worker, "Do without tty, or ask the user to install it");
  const { cols, rows } = TERMINAL_SIZE;
  return {
    argv: [process.execPath, worker, library, String(cols), String(rows), ...argv],
    // The last is where pnpm keeps its link from the one package to the other.
    terminal: { paths: [dirname(worker), dirname(binary), dirname(dirname(library))] },
  };
}

/** A new pseudo-terminal, with no process in it: the descriptors of its two ends, and its path. */
export function openPty(): { master: number; slave: number; pty: string } {
  const { binary } = findLibrary(import.meta.url, "Install it");
  return createRequire(binary)(binary).open(TERMINAL_SIZE.cols, TERMINAL_SIZE.rows);
}

function findLibrary(from: string, advice: string): { library: string; binary: string } {
  try {
    const library = createRequire(from).resolve(LIBRARY);
    return {
      library,
      binary: createRequire(library).resolve(
        `${LIBRARY}-${process.platform}-${process.arch}/pty.node`,
      ),
    };
  } catch {
    throw new ToolError(
      "failed",
      `A terminal needs the package ${LIBRARY}, with its binary for this machine. ${advice} beside Yantra.`,
    );
  }
}
