import type { Decision } from "@yantra/core";
import type { JournalOptions } from "@yantra/journal";

export interface PathRules {
  /** On writing a path, relative to the workspace. It goes by the name, and follows no symlink. */
  judge(path: string, isFolder: boolean): Promise<Decision | undefined>;
  /** What may not be changed at any depth, besides Yantra's own settings. */
  readonly protectedNames: readonly string[];
  /** Absolute. No symlink may be put in their way. */
  readonly protectedPaths: readonly string[];
}

export interface DraftsContext {
  /** With symlinks resolved. */
  readonly workspaceDir: string;
  readonly draftsDir: string;
  /** The workspace's own, which records each apply. */
  readonly journal: JournalOptions;
  /** Every apply is refused. */
  readonly isReadOnly: boolean;
  /** Called for each plan, since the rules depend on where symlinks lead. */
  readRules(): Promise<PathRules>;
}
