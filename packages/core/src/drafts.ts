// Reviewing drafts, in this process or across a network.
import type { FileDiff, UndoReport } from "./history.js";

export interface DraftSummary {
  readonly name: string;
  /** An overlay stores only what changes. A copy is made where there can be no overlay. */
  readonly kind: "overlay" | "copy";
  /** In ISO 8601. */
  readonly createdAt: string;
  /** Some process is working in it. */
  readonly isInUse: boolean;
  /** How many files and empty folders it has changed that the workspace does not have yet. */
  readonly changes: number;
  /** How many of its commits the workspace's repository does not have yet. */
  readonly commits: number;
  /** A discard would lose something other than what a build makes again. */
  readonly hasUnappliedWork: boolean;
  /** Why it cannot be read. The counts are then 0, and it is taken to have unapplied work. */
  readonly problem?: string;
}

/** Which of a draft's changes are meant. By default, all but what a build makes again. */
export interface DraftSelection {
  /** Only these files and folders, relative to the workspace, and no commits. A regenerable folder that is named is included. */
  readonly paths?: readonly string[];
  /** Includes the folders that a build or an install makes again, such as `node_modules`. */
  readonly regenerable?: boolean;
  /** Settles each conflict by keeping that side's whole file. */
  readonly keep?: "workspace" | "draft";
}

/** A change that an apply does not bring into the workspace. */
export interface DraftOmission {
  /** Relative to the workspace. A folder's ends in a slash. */
  readonly path: string;
  /** `refused` is by the path rules or the git guard. `outside` is beyond the workspace. `special` is a socket, for one. */
  readonly why: "regenerable" | "refused" | "repository" | "outside" | "special";
  /** A phrase for a person. */
  readonly reason: string;
}

export interface DraftConflict {
  readonly path: string;
  /** A phrase for a person, such as `both created it, differently`. */
  readonly reason: string;
}

/** The branch in which a draft's commits arrive. */
export interface DraftBranch {
  readonly name: string;
  readonly commits: number;
  /** The folder of a repository inside the workspace. Absent for the workspace's own. */
  readonly repository?: string;
}

/** What an apply does, or would do. */
export interface DraftPlan {
  /** The files that the workspace has changed too, and whose text merges. */
  readonly merged: readonly string[];
  readonly branches: readonly DraftBranch[];
  readonly leftOut: readonly DraftOmission[];
}

export interface DraftDiff extends DraftPlan {
  /** A unified diff from the workspace as it is to what an apply would leave. For a conflict, the draft's own change. */
  readonly text: string;
  readonly files: readonly FileDiff[];
  /** While there are any, an apply changes nothing. */
  readonly conflicts: readonly DraftConflict[];
  /** Changes whenever an apply of the same selection would do something else. */
  readonly fingerprint: string;
}

export interface DraftDiffOptions extends DraftSelection {
  /** `text` has a line for each file. */
  readonly stat?: boolean;
  /** Shows the content of ignored files, which may be secret. */
  readonly ignored?: boolean;
}

export interface DraftApplyOptions extends DraftSelection {
  readonly dryRun?: boolean;
  /** From a diff. Nothing is done if the apply would now do something else. */
  readonly fingerprint?: string;
}

export interface DraftApplyReport extends DraftPlan {
  /** Of the entry in the workspace's journal, which an undo takes back. Absent where no file was changed. */
  readonly id?: string;
  readonly files: UndoReport["files"];
}

/**
 * One workspace's drafts. A refusal has changed nothing. It is an error with a `code`: `invalid_input`, `not_found`,
 * `in_use`, `unapplied`, `interrupted`, `unavailable`, or `conflict`, which also has the `paths` that it is about.
 */
export interface Drafts {
  /** Sorted by name. */
  list(): Promise<DraftSummary[]>;
  diff(name: string, options?: DraftDiffOptions): Promise<DraftDiff>;
  /** All or none. The draft stays, and a later apply brings what has changed in it since. */
  apply(name: string, options?: DraftApplyOptions): Promise<DraftApplyReport>;
  /** Deletes it for good. Without `force`, only if it has no unapplied work. Never while it is in use. */
  discard(name: string, options?: { readonly force?: boolean }): Promise<void>;
}
