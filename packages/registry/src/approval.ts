import { type ApprovalRequest, type Approver, ToolError } from "@yantra/core";
import { messageOf } from "./results.js";

/** Rejects with `denied`, unless the verdict is `ask` and the approver says yes. */
export async function requireApproval(
  request: ApprovalRequest,
  approve: Approver | undefined,
): Promise<void> {
  const { verdict, reason, rule } = request.decision;
  const denied = (more = ""): ToolError =>
    new ToolError("denied", `${reason}${more} (rule: ${rule})`);
  if (verdict === "deny") throw denied();
  if (!approve) {
    throw denied(
      " It needs approval, and there is nobody here to ask. Do without it, or ask the user to " +
        "change that rule.",
    );
  }
  let answer: unknown;
  try {
    answer = await approve(request);
  } catch (error) {
    throw denied(` It needs approval, and asking for it failed: ${messageOf(error)}`);
  }
  if (answer !== true)
    throw denied(" Approval was refused. Do not try it again; find another way.");
}
