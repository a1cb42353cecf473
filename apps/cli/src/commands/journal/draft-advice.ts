import type { Journal, UndoOptions } from "@yantra/runtime";
import { completeAdvice, type HintOptions, throwWithAdvice } from "../../hints.js";

/** The same journal, with `--draft` in each command that its reports and refusals advise. */
export function withDraftAdvice(journal: Journal, options: HintOptions): Journal {
  if (options.draft === undefined) return journal;
  const reword = <T extends { readonly notCovered: readonly string[] }>(report: T): T => ({
    ...report,
    notCovered: report.notCovered.map((phrase) => completeAdvice(phrase, options)),
  });
  const rethrow = (error: unknown): never => throwWithAdvice(error, options);
  const asking = ({ confirm, ...rest }: UndoOptions = {}): UndoOptions => ({
    ...rest,
    confirm: confirm && ((plan) => confirm(reword(plan))),
  });
  return {
    ...journal,
    diff: (given) => journal.diff(given).then(reword, rethrow),
    undo: (given) => journal.undo(asking(given)).then(reword, rethrow),
    redo: (given) => journal.redo(asking(given)).then(reword, rethrow),
    recover: (...given) => journal.recover(...given).then(reword, rethrow),
  };
}
