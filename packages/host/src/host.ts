import type { Decision, Effect, ResolvedPath, ToolContext } from "@yantra/core";

export interface HostOptions {
  /** Environment variables that commands get besides the usual few. `NAME_*` covers a prefix. */
  readonly passEnv?: readonly string[];
  /** Of a response body, after decompression. Default 1 MB. */
  readonly maxResponseBytes?: number;
  /** Default 10. */
  readonly maxRedirects?: number;
}

/** The machine, as a registry sees it. */
export interface Host {
  /** The shell that runs commands. */
  readonly shell: "bash" | "sh";
  /** Throws a ToolError for a path that can name nothing. */
  resolvePath(workspaceDir: string, path: string): ResolvedPath;
  /** The capabilities for one call. */
  open(call: HostCall): Access;
}

export interface HostCall {
  readonly workspaceDir: string;
  readonly maxOutputBytes: number;
  /** Where paths led when the policy judged them. */
  readonly judged: ReadonlyMap<string, ResolvedPath>;
  /** Asked at the moment of each use. Anything but `allow` stops it. */
  decide(use: Use): Promise<Decision>;
}

export interface Use {
  readonly effect: Effect;
  /** For a path: where it leads now. The host goes there and nowhere else. */
  readonly resolved?: ResolvedPath;
  /** For a URL: a server named it, so the tool could not have declared it. */
  readonly redirected?: boolean;
}

export interface Access extends Pick<ToolContext, "files" | "processes" | "net"> {
  /** Revokes the capabilities at once, and resolves when all work begun with them has ended. */
  close(): Promise<void>;
}
