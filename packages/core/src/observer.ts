import type { CallEvent } from "./call-event.js";
import type { Effect } from "./effect.js";
import type { Decision } from "./policy.js";
import type { ToolResult } from "./result.js";

export interface ObservedCall {
  /** The id that Yantra gave the call. A registry always sets it. */
  readonly callId?: string;
  /** The `callId` of the call whose tool made this one. */
  readonly parentId?: string;
  /** The caller's own id for it, if any. */
  readonly id?: string;
  readonly sessionId: string;
  readonly name: string;
  /** As the tool gets it or, for a call refused before that, as it was sent. */
  readonly input: unknown;
  readonly effects: readonly Effect[];
  /** Absent when the call did not reach the policy. */
  readonly decision?: Decision;
}

/**
 * All hooks get the same `call` object, and are awaited within the call's turn. A call that ends
 * before its turn, being cancelled or too large, is reported at once.
 */
export interface CallObserver {
  /** Hears of each step as it happens. Unlike the others, it is not awaited and cannot stop a call. */
  onEvent?(event: CallEvent, call: ObservedCall): void;
  /** Before a permitted call runs. Throwing fails the call, which then does not run. */
  before?(call: ObservedCall, workspace: WorkspaceView): void | Promise<void>;
  /** Around each write through `ctx.files`, while the file's lock is held. Throwing fails the write. */
  beforeWrite?(call: ObservedCall, write: ObservedWrite): void | Promise<void>;
  /** Also after a write that failed. */
  afterWrite?(call: ObservedCall, write: ObservedWrite): void | Promise<void>;
  /** Before the answer is final. Each sentence that it gives is added to the answer, as a `note:` line. */
  notes?(call: ObservedCall, result: ToolResult): Promise<readonly string[]> | undefined;
  /** After every call, refused ones too. Throwing leaves the result as it is. */
  after?(call: ObservedCall, result: ToolResult): void | Promise<void>;
}

/** Its paths are absolute, with links resolved. */
export interface ObservedWrite {
  readonly path: string;
  /** The folders that were made for it, outermost first. */
  readonly newFolders: readonly string[];
}

/** What an observer that walks the workspace needs to know. */
export interface WorkspaceView {
  /** Whether the policy refuses to have this read. The path is absolute, and has no link in it. */
  denies(path: string, isFolder: boolean): Promise<boolean>;
  /** What git would ignore, from the top of the workspace, as the ignore files now stand. */
  ignoreRules(): Promise<FolderRules>;
  /** Since when, by `performance.now()`, the call has changed no file. Undefined if that is not known. @internal */
  quietSince?(): number | undefined;
  /** Of the latest command that the call has run in the foreground. */
  exitCode?(): number | undefined;
  /** Resolves once each background process that the call has started so far has ended. */
  backgroundEnded?(): Promise<unknown> | undefined;
}

export interface FolderRules {
  ignores(name: string, isFolder: boolean): boolean;
  below(name: string): FolderRules;
}
