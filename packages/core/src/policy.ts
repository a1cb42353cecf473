import type { Confinement } from "./confinement.js";
import type { Effect } from "./effect.js";
import type { Tool } from "./tool.js";

/** From most to least permissive. Among several, the strictest wins. */
export type Verdict = "allow" | "ask" | "deny";

export interface Decision {
  readonly verdict: Verdict;
  /** A stable name for what decided, such as `shell.deny`. */
  readonly rule: string;
  /** For the model and the user: why, what to do instead, and which setting changes it. */
  readonly reason: string;
}

export interface ResolvedPath {
  /** Absolute, as it was named: no link followed. */
  readonly named: string;
  /** Absolute, with every link followed. It need not exist. */
  readonly real: string;
  readonly isFolder: boolean;
}

export interface PolicyRequest {
  readonly tool: Tool;
  /** Repaired, validated and parsed. */
  readonly input: unknown;
  readonly effects: readonly Effect[];
  readonly sessionId: string;
  /** Absolute, with links resolved. */
  readonly workspaceDir: string;
  /** The shell that will run `exec` effects. */
  readonly shell: "bash" | "sh";
  /** What belongs to the session's sandbox, once a command has started that. */
  readonly sandbox?: {
    /** Where the commands' own `/tmp` really is. A path that exists there resolves into it. */
    readonly tempDir: string;
    /** Whether one of the commands listens on this port. A loopback URL with that port leads to it. */
    listensOn(port: number): boolean;
  };
  /** The call has been permitted, and the question is about something that it has come upon since. */
  readonly isFollowUp?: boolean;
  /** The hosts that the tool's plugin declares. Absent for a connection that a command makes. */
  readonly pluginHosts?: readonly string[];
  /** Where a path leads. Policies do no I/O of their own. */
  resolvePath(path: string): ResolvedPath;
}

export interface SecurityPolicy {
  /**
   * Asked before each call, and again for what a running call comes upon: an entry below a folder,
   * a redirect, an IP address. Returning nothing raises no objection. Throwing denies.
   */
  checkExecution(request: PolicyRequest): Decision | undefined | Promise<Decision | undefined>;
  /** A registry adds the default policy to yours unless one of yours sets this. */
  readonly replacesDefault?: boolean;
  /** What the sandbox holds commands to. Their connections are put to `checkExecution`. */
  readonly confinement?: Confinement;
}

/** A call that a policy has answered with `ask`. */
export interface ApprovalRequest {
  /** As in the call's events. A registry always sets it. */
  readonly callId?: string;
  /** The `callId` of the call whose tool made this one. */
  readonly parentId?: string;
  /** The caller's own id for the call, such as the one that a model gave it. */
  readonly id?: string;
  readonly tool: Tool;
  readonly input: unknown;
  readonly effects: readonly Effect[];
  readonly decision: Decision;
  readonly sessionId: string;
  /** What to show: the command, the diff or the request. Control characters are spelled out. */
  readonly preview: string;
  /** Whether `"session"` is an answer to offer. Otherwise it counts as `true`. */
  readonly isRepeatable: boolean;
  /** Aborts if the call is cancelled while it waits for the answer. */
  readonly signal: AbortSignal;
}

/** An approver's answer in full. `"once"` means what `true` does, and `"no"` what `false` does. */
export interface ApprovalAnswer {
  readonly answer: "once" | "session" | "no";
  /** With `"no"`: why not, or what to do instead. The model is told it. */
  readonly reason?: string;
  /** With `"no"`: nobody saw the question, so it waits in the console if one is open. */
  readonly isUnseen?: boolean;
}

/**
 * `true` approves this call. `"session"` also approves, for the rest of the session, the same tool's
 * calls for the same command, paths or origin. An `ApprovalAnswer` says either, or refuses with a
 * reason. Anything else refuses.
 */
export type Approver = (
  request: ApprovalRequest,
) => boolean | "session" | ApprovalAnswer | Promise<boolean | "session" | ApprovalAnswer>;
