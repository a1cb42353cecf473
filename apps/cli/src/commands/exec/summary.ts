import type { ExecReport } from "@yantra/runtime/exec";
import { showControls } from "@yantra/text";
import { completeAdvice, type HintOptions, undoCommand } from "../../hints.js";
import { counted, firstLines } from "../../listing.js";

const listed = (lines: readonly string[]): string[] =>
  firstLines(lines.map((line) => `  ${showControls(line, { oneLine: true })}`));

/** What the user reads when the program has ended. */
export function summaryOf(
  { changes, sessionId, refused, notes }: ExecReport,
  options: HintOptions,
): string {
  const connections = refused.map(
    ({ host, count, rule }) => `${host} (${counted(count, "time")}, rule: ${rule})`,
  );
  return [
    ...notes.map((note) => `yantra: ${note.replace(/^./, (first) => first.toUpperCase())}`),
    ...(refused.length > 0
      ? ["yantra: Refused connections, by [policy.hosts]:", ...listed(connections)]
      : []),
    ...(changes
      ? changeLines(changes, sessionId, options)
      : ["yantra: journal.enabled is false, so nothing was recorded or can be undone."]),
  ].join("\n");
}

function changeLines(
  { steps, paths, repositories, notCovered, undoRefusal }: NonNullable<ExecReport["changes"]>,
  sessionId: string,
  options: HintOptions,
): string[] {
  // A draft's own summary names the folders that a build has written.
  const isNamedLater = (phrase: string): boolean =>
    options.draft !== undefined && phrase.endsWith("a build makes again");
  const caveats = notCovered
    .filter((phrase) => !isNamedLater(phrase))
    .map((phrase) => `yantra: Not covered: ${completeAdvice(phrase, options)}.`);
  if (paths.length + repositories.length === 0)
    return caveats.length > 0 ? caveats : ["yantra: No files were changed."];
  const undo = undoCommand(sessionId, options);
  const changed = [...repositories.map((path) => `${path} (git's history or index)`), ...paths];
  return [
    // A draft's own summary follows, and names the files.
    ...(options.draft === undefined
      ? [`yantra: Changed, in ${counted(steps, "step")}:`, ...listed(changed)]
      : [
          `yantra: Changed ${counted(changed.length, "path")} in the draft, in ${counted(steps, "step")}.`,
        ]),
    ...caveats,
    `yantra: To undo it all: ${undo}${repositories.length > 0 ? " --git" : ""}`,
    ...(undoRefusal
      ? [`yantra: As things stand, that would answer: ${completeAdvice(undoRefusal, options)}`]
      : []),
  ];
}
