import { nestCalls, subjectOfCall } from "@yantra/core";
import type { Journal, JournalEntry, LogFilter } from "@yantra/runtime";
import { showControls } from "@yantra/text";
import { EXIT, exit } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { onStopSignal } from "../../stop-signals.js";
import { paint, print, printJson, printNote } from "../../terminal.js";

export interface LogFlags extends Omit<LogFilter, "sessionId"> {
  readonly follow?: boolean;
}

const TABLE_ROWS = 50;
const WIDTHS = [12, 14, 10, 13, 13, 7, 5];
const HEADING = ["ID", "TIME", "SESSION", "TOOL", "OUTCOME", "TOOK", "FILES", "INPUT"];

export async function log(journal: Journal, flags: GlobalOptions & LogFlags): Promise<number> {
  const { session, tool, outcome, since, changed, json } = flags;
  const limit = (flags.limit ?? (json ? 0 : TABLE_ROWS)) || undefined;
  const filter = { sessionId: session, tool, outcome, since, changed, limit };
  if (flags.follow) {
    onStopSignal(exit);
    process.stdout.on("error", () => exit(EXIT.done));
    if (!json) print(paint("bold", row(HEADING, WIDTHS)));
    for await (const entry of journal.follow(filter))
      json ? printJson(entry) : print(lineFor(entry, WIDTHS));
    return EXIT.done;
  }

  const entries = await journal.log(filter);
  if (json) entries.forEach(printJson);
  else if (entries.length === 0) printNote("No calls are recorded that match.");
  else {
    const cells = [HEADING, ...entries.map(cellsOf)];
    const widths = WIDTHS.map((_, at) =>
      cells.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0),
    );
    print(
      [
        paint("bold", row(HEADING, widths)),
        ...nestCalls(entries).map(({ call }) => lineFor(call, widths)),
      ].join("\n"),
    );
    if (flags.limit === undefined && entries.length === TABLE_ROWS)
      printNote("These are the latest. For all, add --limit 0.");
  }
  return EXIT.done;
}

const row = (cells: readonly string[], widths: readonly number[]): string =>
  cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ");

function lineFor(entry: JournalEntry, widths: readonly number[]): string {
  const columns = (process.stdout.isTTY && process.stdout.columns) || 160;
  const whole = row(cellsOf(entry), widths).trimEnd();
  const line = whole.length < columns ? whole : `${whole.slice(0, columns - 2).toWellFormed()}…`;
  return entry.outcome !== "ok"
    ? paint("red", line)
    : entry.changed.length > 0
      ? paint("yellow", line)
      : line;
}

function cellsOf(entry: JournalEntry): string[] {
  const { id, time, sessionId, tool, outcome, durationMs, changed } = entry;
  // Swedish writes dates as ISO does.
  const local = new Date(time).toLocaleString("sv").slice(5);
  const took =
    durationMs < 1000 ? `${Math.round(durationMs)} ms` : `${(durationMs / 1000).toFixed(1)} s`;
  const refusedBy = outcome === "denied" && entry.rule ? `(${entry.rule}) ` : "";
  const cells = [
    id,
    local,
    sessionId.slice(0, 20),
    (entry.parentId ? "↳ " : "") + tool.slice(0, 24),
    outcome,
    took,
    String(changed.length || ""),
    marksOf(entry) + refusedBy + subjectOfCall(entry),
  ];
  return cells.map((cell) => showControls(cell, { oneLine: true }));
}

/** What somebody who means to undo it should know. */
function marksOf({ hasLoss, isBackground, overlaps, changedRepositories }: JournalEntry): string {
  const marks = [
    hasLoss && "not covered",
    isBackground && "possibly yours",
    overlaps && "overlapped",
    changedRepositories && "git",
  ].filter(Boolean);
  return marks.length > 0 ? `[${marks.join(", ")}] ` : "";
}
