type Code =
  | "not_found"
  | "conflict"
  | "head_moved"
  | "expired"
  | "not_covered"
  | "interrupted"
  | "newer_format";

/** Recognise it by its `name`, which also works across two copies of this package. */
export class JournalError extends Error {
  override readonly name = "JournalError";
  readonly code: Code;
  /** The files that it is about: for a conflict, those that have changed since or are in doubt. */
  readonly paths: readonly string[];

  constructor(code: Code, message: string, paths: readonly string[] = []) {
    super(message);
    this.code = code;
    this.paths = paths;
  }
}

/** Quoted, and no more than a person would read. */
export function listOf(paths: readonly string[]): string {
  const more = paths.length > 10 ? ` and ${paths.length - 10} more` : "";
  return (
    paths
      .slice(0, 10)
      .map((path) => JSON.stringify(path))
      .join(", ") + more
  );
}
