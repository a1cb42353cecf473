export type {
  CallEntry,
  DraftApplyOptions,
  DraftApplyReport,
  DraftDiff,
  DraftDiffOptions,
  DraftPlan,
  DraftSelection,
  DraftSummary,
  Drafts,
  FileDiff,
  Finding,
  HiddenMemory,
  OperatorEvent,
  OperatorStatus,
  ReversalOptions,
  ReversalReport,
  SessionSummary,
  StoredMemory,
  WaitingApproval,
} from "@yantra/core";
export type { ConnectionOptions } from "./connection.js";
export { createRemoteOperator, type RemoteOperator } from "./operator.js";
export {
  createRemoteRegistry,
  type RemoteRegistry,
  type RemoteRegistryOptions,
} from "./remote-registry.js";
export { ServerError } from "./server-error.js";
