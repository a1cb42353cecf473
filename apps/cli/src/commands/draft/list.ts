import type { Drafts } from "@yantra/core";
import { showControls } from "@yantra/text";
import { EXIT } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { paint, print, printJson, printNote } from "../../terminal.js";
import { workOf } from "./describe.js";

const HEADING = ["NAME", "KIND", "MADE", "STATE", "UNAPPLIED"];

export async function list(drafts: Drafts, { json }: GlobalOptions): Promise<number> {
  const all = await drafts.list();
  const rows = all.map((draft) => [
    showControls(draft.name, { oneLine: true }),
    draft.kind,
    // Swedish writes dates as ISO does.
    new Date(draft.createdAt).toLocaleString("sv").slice(0, 16),
    draft.isInUse ? "in use" : "idle",
    workOf(draft),
  ]);
  const widths = HEADING.map((name, at) =>
    Math.max(name.length, ...rows.map((it) => it[at]?.length ?? 0)),
  );
  const line = (cells: readonly string[]): string =>
    cells
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd();

  if (json) printJson(all);
  else if (all.length === 0)
    printNote(
      "This workspace has no drafts. To make one, add --draft NAME to run, exec, mcp or call.",
    );
  else print([paint("bold", line(HEADING)), ...rows.map(line)].join("\n"));
  return EXIT.done;
}
