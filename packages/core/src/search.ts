interface Bounded {
  /** The most matches to give. */
  readonly limit: number;
  /** After about this long, what has been found is returned. */
  readonly timeLimitMs: number;
}

interface MaybeCut {
  /** Absent when the results are complete. */
  readonly cutBy?: "limit" | "time";
}

export interface GlobQuery extends Bounded {
  /** Relative to the folder. One that ends in a slash finds folders. */
  readonly pattern: string;
}

export interface GlobResult extends MaybeCut {
  /** Sorted, and as output should show them. A folder's ends in a slash. */
  readonly paths: readonly string[];
}

export interface SearchQuery extends Bounded {
  /** @deprecated It is ignored: the host runs its own ripgrep, and never a program that a tool names. */
  readonly ripgrep?: string;
  /** A regular expression in ripgrep's syntax or, with `literal`, plain text. */
  readonly pattern: string;
  readonly literal?: boolean;
  readonly ignoreCase?: boolean;
  /** Only files that match. Without a slash it is for their names; a leading `!` turns it round. */
  readonly glob?: string;
  /** Lines to give before and after each match. */
  readonly context?: number;
}

export interface SearchResult extends MaybeCut {
  /** By path, then by number. */
  readonly lines: readonly FoundLine[];
}

export interface FoundLine {
  readonly path: string;
  readonly number: number;
  /** A long line is clipped around its first match, with `…` for what is left out. */
  readonly text: string;
  /** False for a line of context. */
  readonly isMatch: boolean;
}
