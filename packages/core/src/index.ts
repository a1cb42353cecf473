export type { CallEvent, CallIdentity, CallStep } from "./call-event.js";
export { passesFilter } from "./call-filter.js";
export { checkMemory } from "./check-memory.js";
export type { Confinement } from "./confinement.js";
export type { ProgressEvent, Session, ToolContext } from "./context.js";
export { defineTool, type ToolDefinition } from "./define-tool.js";
export type {
  DocumentReader,
  DocumentRequest,
  DocumentText,
  PreparedImage,
} from "./document-reader.js";
export type {
  DraftApplyOptions,
  DraftApplyReport,
  DraftBranch,
  DraftConflict,
  DraftDiff,
  DraftDiffOptions,
  DraftOmission,
  DraftPlan,
  DraftSelection,
  DraftSummary,
  Drafts,
} from "./drafts.js";
export type { Effect } from "./effect.js";
export type { FileChange, FileEntry, FileReader, Files, WrittenFile } from "./files.js";
export { FILE_ALIASES, FOLDER_ALIASES, type Habits, withParameter } from "./habits.js";
export type {
  FileDiff,
  JournalEntry,
  LogFilter,
  SessionSummary,
  Target,
  UndoOptions,
  UndoReport,
} from "./history.js";
export type { JsonSchema } from "./json-schema.js";
export type {
  CorrectableMemoryStore,
  HiddenMemory,
  ImportedMemory,
  ManagedMemoryStore,
  MemoryRecord,
  ReindexOptions,
  StoredMemory,
} from "./managed-memory.js";
export type {
  Memory,
  MemoryMatch,
  MemorySearchOptions,
  MemoryStore,
  NewMemory,
  SavedMemory,
  SaveOptions,
} from "./memory.js";
export { type NestedCall, nestCalls } from "./nest-calls.js";
export type { CookieJar, Net, NetRequest, NetResponse } from "./net.js";
export { appendNotes } from "./notes.js";
export type {
  CallObserver,
  FolderRules,
  ObservedCall,
  ObservedWrite,
  WorkspaceView,
} from "./observer.js";
export type {
  CallEntry,
  CallFilter,
  Finding,
  Operator,
  OperatorEvent,
  OperatorStatus,
  ReversalOptions,
  ReversalReport,
  WaitingApproval,
} from "./operator.js";
export { createPacer, type Pacer } from "./pacer.js";
export type { AnsweredApproval, PendingApproval } from "./pending-approval.js";
export type { Plugin } from "./plugin.js";
export type {
  ApprovalAnswer,
  ApprovalRequest,
  Approver,
  Decision,
  PolicyRequest,
  ResolvedPath,
  SecurityPolicy,
  Verdict,
} from "./policy.js";
export type {
  CapturedOutput,
  CommandOptions,
  CommandResult,
  Processes,
  ProcessOutput,
  ProcessState,
  ReadOptions,
  RunOptions,
  StartOptions,
} from "./processes.js";
export { batchRefusal } from "./refusals.js";
export type { CallOptions, Registry, ToolCall } from "./registry.js";
export {
  type ErrorCode,
  resultText,
  type SavedOutput,
  type ToolImage,
  type ToolResult,
} from "./result.js";
export { type InferInput, type Prop, type Shape, schema, type TypedSchema } from "./schema.js";
export type { FoundLine, GlobQuery, GlobResult, SearchQuery, SearchResult } from "./search.js";
export { subjectOfCall } from "./subject-of-call.js";
export type { SyntaxChecker } from "./syntax-checker.js";
export type { FunctionDecl, SafetyTier, Tool, ToolOutput } from "./tool.js";
export { isToolError, ToolError } from "./tool-error.js";
export type { ChildCallOptions, ToolSummary, Tools } from "./tools.js";
