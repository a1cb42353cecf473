import type {
  Confinement,
  Decision,
  Effect,
  FolderRules,
  ObservedWrite,
  PolicyRequest,
  ResolvedPath,
  SavedOutput,
  Session,
  SyntaxChecker,
  ToolContext,
} from "@yantra/core";

export interface HostOptions {
  /** Environment variables that commands get besides the usual few. `NAME_*` covers a prefix. */
  readonly passEnv?: readonly string[];
  /** Of a response body, after decompression. Default 1 MB. Where it is given, it caps documents too. */
  readonly maxResponseBytes?: number;
  /** Of the HTML, PDF or Office source that a tool converts. Default `maxResponseBytes` if given, or else 20 MB. */
  readonly maxDocumentBytes?: number;
  /** Default 10. */
  readonly maxRedirects?: number;
  /**
   * The URL of an HTTP proxy for all but loopback and `noProxy`. It looks names up itself, so their
   * addresses are not judged.
   */
  readonly proxy?: string;
  /** Hosts to reach directly. Each covers the names below it. */
  readonly noProxy?: readonly string[];
  /**
   * A private folder outside the workspace, for saved output and the sandbox's home. By default
   * they go to temporary folders, which are removed when their session ends.
   */
  readonly stateDir?: string;
  readonly sandbox?: SandboxSettings;
  /** From `@yantra/syntax`. With it, a write that brings in a syntax error gets a note. */
  readonly syntax?: SyntaxChecker;
  /** Hears, for one, that commands run with no sandbox. Default: a process warning. */
  readonly onWarning?: (message: string) => void;
}

export interface SandboxSettings {
  /**
   * `auto`, the default, uses a sandbox where one works. `require` runs no command without one. `external` uses
   * none, since a container or a VM around this process stands in for it.
   */
  readonly mode?: "auto" | "require" | "off" | "external";
  /** By default, bubblewrap on Linux and sandbox-runtime elsewhere. */
  readonly backend?: "auto" | "bubblewrap" | "sandbox-runtime";
  /** `filtered`, the default, goes by the policy's host rules. `open` is the machine's own network. */
  readonly network?: "filtered" | "off" | "open";
  /** Files and folders that commands may use, besides the workspace. */
  readonly readable?: readonly string[];
  readonly writable?: readonly string[];
  /** Ports inside that can be reached on the machine's loopback. */
  readonly publishPorts?: readonly number[];
  readonly allowUnixSockets?: boolean;
}

/** The machine, as a registry sees it. Get one from `createHost`: only `findSandbox` is a public API. */
export interface Host {
  /** The shell that runs commands. */
  readonly shell: "bash" | "sh";
  /** Throws a ToolError for a path that can name nothing. */
  resolvePath(workspaceDir: string, path: string, view?: SessionView): ResolvedPath;
  /** For a path by which this process reaches a draft: the one that the file has in the workspace. @internal */
  ownPath?(path: string): string;
  /** `find` gives what a session's own state holds under a key. Undefined before its first command. @internal */
  viewOf?(find: (key: string) => unknown): SessionView | undefined;
  /** What git would ignore in the workspace. */
  ignoreRules(workspaceDir: string): Promise<FolderRules>;
  /** Tries the sandbox, whatever the mode. Resolves to its name, or rejects with how to get one. */
  findSandbox(workspaceDir: string): Promise<string>;
  /** The capabilities for one call. */
  open(call: HostCall): Access;
  /** Runs a program on this process's own streams and terminal. Only `external` mode runs it unconfined. @internal */
  runProgram?(program: HostProgram): Promise<ProgramEnding>;
  /** Keeps output that is too long to give. Undefined where that fails. */
  saveOutput(session: Session, text: string): Promise<SavedOutput | undefined>;
}

/** What a session's commands have set up, and its other calls must go by. */
export interface SessionView {
  /** Where a command that keeps state starts, if not in the workspace. */
  folder?: string;
  sandbox?: NonNullable<PolicyRequest["sandbox"]> & {
    inTempDir(path: string): string | undefined;
    connect(port: number): Promise<unknown>;
  };
}

export interface HostCall {
  readonly workspaceDir: string;
  readonly maxOutputBytes: number;
  /** For the host's own state, which tools cannot reach. */
  readonly session: Session;
  /** When the call was let through, by `performance.now()`. */
  readonly startedAt?: number;
  /** Where paths led when the policy judged them. */
  readonly judged: ReadonlyMap<string, ResolvedPath>;
  view?(): SessionView | undefined;
  /** Asked at the moment of each use. Anything but `allow` stops it. */
  decide(use: Use): Promise<Decision>;
  /** Asks the user about something that a running command wants. Rejects unless they agree. */
  approve(effect: Effect): Promise<void>;
  readonly confinements: readonly Confinement[];
  /** The variables that commands do not get, and the test for a text that holds one of their values. */
  readonly secrets?: { readonly names: ReadonlySet<string>; areIn(text: string): boolean };
  /** Its requests may carry a plugin's key, so none goes to a command that listens on the same port. */
  readonly avoidsSandbox?: boolean;
  progress(message: string): void;
  /** Runs each write, while its file's lock is held. */
  aroundWrite<T>(write: ObservedWrite, work: () => Promise<T>): Promise<T>;
}

export interface Use {
  readonly effect: Effect;
  /** For a path: where it leads now. The host goes there and nowhere else. */
  readonly resolved?: ResolvedPath;
  /** The tool could not have declared it: a server named this URL, or the host came upon this path. */
  readonly unforeseen?: boolean;
  /** It is a request through `ctx.net`, and not a command's connection. */
  readonly isRequest?: boolean;
}

export interface Access extends Pick<ToolContext, "files" | "processes" | "net"> {
  /** Revokes the capabilities at once, and resolves when all work begun with them has ended. */
  close(): Promise<void>;
  /** Since when, by `performance.now()`, the call has changed no file. */
  quietSince?(): number;
  /** Of the latest command that the call has run in the foreground. */
  exitCode?(): number | undefined;
  /** Resolves once each background process that the call has started so far has ended. */
  backgroundEnded?(): Promise<unknown>;
  /** What has kept the call from getting on, such as a connection that was refused. */
  obstacle?(): string | undefined;
  /** Tells it that a child call may just have changed files. */
  markChanged?(): void;
}

export interface HostProgram extends Pick<HostCall, "workspaceDir" | "confinements" | "decide"> {
  readonly argv: readonly string[];
  readonly cwd: string;
  /** Besides the variables that are passed on. */
  readonly env: Readonly<Record<string, string>>;
  /** In place of the home folder that commands share. */
  readonly homeDir?: string;
  /** Ends the program. */
  readonly signal?: AbortSignal;
  /** `isRunning` is true before the program starts or goes on, and false once it is suspended or has ended. */
  onState(isRunning: boolean): Promise<void>;
}

export interface ProgramEnding {
  readonly exitCode: number;
  /** What the sandbox has undone, and why it stopped the program, a sentence each. */
  readonly notes: readonly string[];
}
