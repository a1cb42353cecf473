import type { ApprovalAnswer, WaitingApproval } from "@yantra/core";
import { type LocalOperator, openOperator } from "@yantra/runtime/operator";
import { showControls } from "@yantra/text";
import { EXIT } from "../exit.js";
import type { GlobalOptions } from "../global-options.js";
import {
  displayable,
  indent,
  paint,
  paintDiff,
  print,
  printJson,
  printNote,
  printWarning,
} from "../terminal.js";
import { loadWorkspace } from "../workspace.js";

export function listApprovals(options: GlobalOptions): Promise<number> {
  return withOperator(options, async (operator) => {
    const waiting = (await operator.approvals()).filter(
      ({ sessionId }) => sessionId === (options.session ?? sessionId),
    );
    if (options.json) printJson(waiting);
    else if (waiting.length === 0) printNote("No question is waiting.");
    else print(waiting.map(describe).join("\n\n"));
  });
}

export function answerApproval(
  options: GlobalOptions,
  id: string,
  given: ApprovalAnswer,
): Promise<number> {
  return withOperator(options, async (operator) => {
    const { isRepeatable } = (await operator.approvals()).find((it) => it.id === id) ?? {};
    await operator.answer(id, given);
    const answer = given.answer === "session" && !isRepeatable ? "once" : given.answer;
    if (options.json) printJson({ id, answer });
    else
      print(
        {
          once: `Allowed ${id} once`,
          session: `Allowed ${id} for its session`,
          no: `Denied ${id}`,
        }[answer],
      );
  });
}

async function withOperator(
  options: GlobalOptions,
  work: (operator: LocalOperator) => Promise<void>,
): Promise<number> {
  const found = await loadWorkspace(options);
  const operator = await openOperator({ ...found, attends: false, onWarning: printWarning });
  await work(operator).finally(operator.close);
  return EXIT.done;
}

function describe({
  id,
  tool,
  sessionId,
  draft,
  reason,
  preview,
  expiresAt,
}: WaitingApproval): string {
  const left = expiresAt && `, ${Math.round((Date.parse(expiresAt) - Date.now()) / 1000)} s left`;
  const where = draft === undefined ? "" : `, in draft ${draft}`;
  const heading = showControls(`${tool}, in session ${sessionId}${where}${left ?? ""}`, {
    oneLine: true,
  });
  return `${paint("yellow", id)}  ${heading}\n${indent(displayable(reason), 2)}\n${indent(paintDiff(preview), 4)}`;
}
