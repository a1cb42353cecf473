import type { CallStep } from "./call-event.js";
import type { ObservedCall } from "./observer.js";
import type { ApprovalRequest, Approver } from "./policy.js";
import type { ToolError } from "./tool-error.js";

/** Lets somebody other than the caller watch calls, stop them and answer their questions. */
export interface Supervisor {
  /** Hears of each step of each call, and must not throw. */
  onStep(
    step: CallStep,
    call: ObservedCall & { readonly callId: string },
    /** `stop` gives false where it is too late to change how the call ends. */
    control: { stop(reason: ToolError): boolean },
  ): void;
  /** Whether a question would be seen by somebody, where the call has no approver of its own. */
  isAttended(): Promise<boolean>;
  /** Asks, beside the call's own approver if it has one. The first answer counts. */
  ask(request: ApprovalRequest, own: Approver | undefined): ReturnType<Approver>;
}
