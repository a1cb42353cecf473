import type { CallEntry } from "@yantra/client";
import { subjectOfCall } from "@yantra/core";
import type { IconName, Tone } from "../parts/icon.js";
import { visibleLine } from "../parts/visible.js";

interface Status {
  readonly label: string;
  readonly icon: IconName;
  readonly tone: Tone;
}

const STATUSES: Readonly<Record<CallEntry["outcome"] | "queued" | "asking", Status>> = {
  ok: { label: "Completed", icon: "check", tone: "good" },
  running: { label: "Running", icon: "spinner", tone: "busy" },
  queued: { label: "Queued", icon: "clock", tone: "quiet" },
  asking: { label: "Waiting for approval", icon: "question", tone: "warn" },
  denied: { label: "Denied", icon: "barred", tone: "warn" },
  cancelled: { label: "Stopped", icon: "stop", tone: "quiet" },
  timeout: { label: "Timed out", icon: "clock", tone: "bad" },
  interrupted: { label: "Interrupted", icon: "warning", tone: "bad" },
  failed: { label: "Failed", icon: "cross", tone: "bad" },
  unknown_tool: { label: "Unknown tool", icon: "cross", tone: "bad" },
  invalid_input: { label: "Invalid input", icon: "cross", tone: "bad" },
};

export function statusOf({ outcome, exitCode, state = "started" }: CallEntry): Status {
  if (exitCode) return { label: `Exit code ${exitCode}`, icon: "warning", tone: "warn" };
  const name = outcome === "running" && state !== "started" ? state : outcome;
  // A journal that a later version wrote may hold outcomes that this page does not know.
  return STATUSES[name] ?? { ...STATUSES.failed, label: visibleLine(outcome) };
}

const MAX_SUBJECT = 300;

export const headlineOf = (call: CallEntry): string =>
  visibleLine(subjectOfCall(call).slice(0, MAX_SUBJECT));
