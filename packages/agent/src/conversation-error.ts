/** A saved conversation cannot be opened. Its file is as it was. */
export class ConversationError extends Error {
  override readonly name = "ConversationError";
}
