import type {
  Decision,
  Effect,
  ResolvedPath,
  SavedOutput,
  Session,
  ToolContext,
} from "@yantra/core";

export interface HostOptions {
  /** Environment variables that commands get besides the usual few. `NAME_*` covers a prefix. */
  readonly passEnv?: readonly string[];
  /** Of a response body, after decompression. Default 1 MB. */
  readonly maxResponseBytes?: number;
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
   * A private folder outside the workspace, for saved output. By default that goes to a temporary
   * folder, which is removed when its session ends.
   */
  readonly stateDir?: string;
}

/** The machine, as a registry sees it. */
export interface Host {
  /** The shell that runs commands. */
  readonly shell: "bash" | "sh";
  /** Throws a ToolError for a path that can name nothing. */
  resolvePath(workspaceDir: string, path: string): ResolvedPath;
  /** The capabilities for one call. */
  open(call: HostCall): Access;
  /** Keeps output that is too long to give. Undefined where that fails. */
  saveOutput(session: Session, text: string): Promise<SavedOutput | undefined>;
}

export interface HostCall {
  readonly workspaceDir: string;
  readonly maxOutputBytes: number;
  readonly session: Session;
  /** Where paths led when the policy judged them. */
  readonly judged: ReadonlyMap<string, ResolvedPath>;
  /** Asked at the moment of each use. Anything but `allow` stops it. */
  decide(use: Use): Promise<Decision>;
}

export interface Use {
  readonly effect: Effect;
  /** For a path: where it leads now. The host goes there and nowhere else. */
  readonly resolved?: ResolvedPath;
  /** The tool could not have declared it: a server named this URL, or the host came upon this path. */
  readonly unforeseen?: boolean;
}

export interface Access extends Pick<ToolContext, "files" | "processes" | "net"> {
  /** Revokes the capabilities at once, and resolves when all work begun with them has ended. */
  close(): Promise<void>;
}
