import type { NewMemory } from "./memory.js";
import { ToolError } from "./tool-error.js";

const MAX_CONTENT_BYTES = 64 * 1024;
const MAX_TAGS = 256;
const MAX_LABEL_LENGTH = 256;

/** Throws an `invalid_input` ToolError for a memory that no store should take. */
export function checkMemory({ content, tags = [], source = "" }: NewMemory): void {
  checkText("The content", content);
  if (content.trim() === "") refuse("The content is empty. Give the text to remember.");
  const bytes = new TextEncoder().encode(content).length;
  if (bytes > MAX_CONTENT_BYTES) {
    refuse(`A memory is limited to 64 KB, and this one has ${bytes} bytes. Save it in parts.`);
  }
  if (!Array.isArray(tags)) refuse('The tags must be a list, such as ["a", "b"].');
  if (tags.length > MAX_TAGS) {
    refuse(`A memory is limited to ${MAX_TAGS} tags, and this one would have ${tags.length}.`);
  }
  for (const tag of tags) checkLabel("A tag", tag);
  checkLabel("The source", source);
}

function checkLabel(what: string, label: string): void {
  checkText(what, label);
  if (label.length > MAX_LABEL_LENGTH) {
    refuse(`${what} is limited to ${MAX_LABEL_LENGTH} characters. Put the rest in the content.`);
  }
}

function checkText(what: string, text: unknown): void {
  if (typeof text !== "string") refuse(`${what} must be a string.`);
  if (!text.isWellFormed()) refuse(`${what} holds half of a surrogate pair, which is not text.`);
}

function refuse(message: string): never {
  throw new ToolError("invalid_input", message);
}
