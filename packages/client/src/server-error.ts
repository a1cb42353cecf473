/** A request that the server refused, or that did not reach it. Recognise it by its `name`. */
export class ServerError extends Error {
  override readonly name = "ServerError";
  /** The HTTP status, or 0 where there was no answer. */
  readonly status: number;
  /** The server's own, such as `unauthorized` or `conflict`, or else `unreachable` or `bad_answer`. */
  readonly code: string;
  /** For a refused undo, redo or apply, the files that stand in its way. */
  readonly paths: readonly string[];

  constructor(
    message: string,
    { status, code, paths = [] }: { status: number; code: string; paths?: readonly string[] },
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.status = status;
    this.code = code;
    this.paths = paths;
  }
}
