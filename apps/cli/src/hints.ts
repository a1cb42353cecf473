import { showCommand } from "@yantra/text";
import type { GlobalOptions } from "./global-options.js";

export type HintOptions = GlobalOptions & { readonly model?: string };

/** With all that limited this run, so that pasting it gives the model nothing more. */
export const resumeCommand = (
  id: string,
  { workspace, config, draft, profile, agent, model }: HintOptions,
): string => command(["run"], { resume: id, workspace, config, draft, profile, agent, model });

/** A command such as `undo ID`, for the same journal that these options reach. */
export const journalCommand = (
  words: readonly string[],
  { workspace, config, draft }: HintOptions,
): string => command(words, { workspace, config, draft });

export const undoCommand = (session: string, options: HintOptions): string =>
  journalCommand(["undo", "--session", session], options);

export const draftCommand = (
  words: readonly string[],
  { workspace, config }: HintOptions,
): string => command(["draft", ...words], { workspace, config });

/** A journal's advice names no draft, and pasted as it is would act on the workspace itself. */
export const adviceInDraft = (text: string, options: HintOptions): string =>
  options.draft === undefined
    ? text
    : text.replace(
        /`yantra ((?:log|diff|undo|redo)(?: [\w-]+)*)`/g,
        (_, words: string) => `\`${journalCommand(words.split(" "), options)}\``,
      );

function command(words: readonly string[], flags: Record<string, string | undefined>): string {
  const given = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, value],
  );
  return showCommand(["yantra", ...words, ...given]);
}
