import { type ApprovalRequest, type Approver, ToolError } from "@yantra/core";
import { messageOf } from "./results.js";

/** Resolves if the call is allowed, or is asked about and approved. Otherwise rejects with `denied`. */
export async function requirePermission(
  request: ApprovalRequest,
  approve: Approver | undefined,
): Promise<void> {
  const { verdict, reason, rule } = request.decision;
  if (verdict === "allow") return;
  const denied = (more = ""): ToolError =>
    new ToolError("denied", `${reason}${more} (rule: ${rule})`);
  if (verdict === "deny") throw denied();
  if (!approve) {
    throw denied(
      " It needs approval, and there is nobody here to ask. Do without it, or ask the user to " +
        "change that setting.",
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
