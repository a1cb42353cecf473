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

/**
 * Adds these options to the commands that a library's message advises. Pasted without `--draft`, an undo
 * would act on the workspace itself.
 */
export const completeAdvice = (text: string, options: HintOptions): string =>
  text.replace(/`yantra ((?:log|diff|undo|redo|draft)(?: [\w-]+)*)`/g, (_, advised: string) => {
    const [name = "", ...rest] = advised.split(" ");
    return `\`${name === "draft" ? draftCommand(rest, options) : journalCommand([name, ...rest], options)}\``;
  });

/** The same for an error, which it throws. */
export function throwWithAdvice(error: unknown, options: HintOptions): never {
  if (error instanceof Error) error.message = completeAdvice(error.message, options);
  throw error;
}

function command(words: readonly string[], flags: Record<string, string | undefined>): string {
  const given = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, value],
  );
  return showCommand(["yantra", ...words, ...given]);
}
