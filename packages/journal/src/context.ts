import { pathBelow } from "@yantra/core/internal";
import type { OpenDraft } from "@yantra/workspace/internal";
import type { LogWriter } from "./store/log-writer.js";

/** Tells a draft's own work from what it took over from the workspace. */
export type DraftFiles = Pick<OpenDraft, "showsReal" | "cameFromReal" | "changedBelow">;

/** A journal's options with their defaults, for all of its parts. */
export interface JournalContext {
  readonly workspaceDir: string;
  readonly folder: string;
  readonly log: LogWriter;
  readonly maxBytes: number;
  readonly maxAgeDays: number;
  readonly regenerable: readonly string[];
  /** For where there is no call, and so no policy to ask. */
  readonly denies: Denies;
  /** Present for a draft's journal, which is never swept: an apply finds in it what each file was at first. */
  readonly draft?: DraftFiles & {
    /** The workspace's own journal. */
    readonly lender?: JournalContext;
  };
  warn(message: string): void;
}

/** Whether an absolute path must not be read. */
export type Denies = (path: string, isFolder: boolean) => Promise<boolean>;

/** What must not be copied: the journal itself, and what the policy denies. */
export function neverCopied({ workspaceDir, folder }: JournalContext, denies: Denies): Denies {
  const isInside = pathBelow(workspaceDir, folder) !== undefined;
  /** A pattern such as `config` or `logs/` is not meant for git's files, which commands can change in spite of it. */
  const isDeniedAsGits = async (path: string, isFolder: boolean, at: number): Promise<boolean> =>
    (await denies(path, isFolder)) &&
    !(await denies(`${path.slice(0, at)}/\u0001${path.slice(at + "/.git".length)}`, isFolder));
  return (path, isFolder) => {
    // The project's repository is all that is ever read outside the workspace.
    if (pathBelow(workspaceDir, path) === undefined) return Promise.resolve(false);
    if (isInside && pathBelow(folder, path) !== undefined) return Promise.resolve(true);
    const at = path.indexOf("/.git/", workspaceDir.length);
    return at < 0 ? denies(path, isFolder) : isDeniedAsGits(path, isFolder, at);
  };
}
