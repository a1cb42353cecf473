type Code =
  | "invalid_input"
  | "not_found"
  | "in_use"
  | "unapplied"
  | "interrupted"
  | "conflict"
  | "unavailable";

/** Recognise it by its `name`, which also works across two copies of this package. */
export class DraftError extends Error {
  override readonly name = "DraftError";
  readonly code: Code;
  /** The files that it is about. */
  readonly paths: readonly string[];

  constructor(code: Code, message: string, paths: readonly string[] = []) {
    super(message);
    this.code = code;
    this.paths = paths;
  }
}
