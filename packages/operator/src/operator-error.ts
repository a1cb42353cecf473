type Code = "not_found" | "not_running" | "not_responding" | "plan_changed" | "no_memory";

/** What an operator refuses, besides what the journal does. Recognise it by its `name`. */
export class OperatorError extends Error {
  override readonly name = "OperatorError";
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
  }
}
