import { type Files, ToolError, type ToolOutput } from "@yantra/core";
import type { NumberedLines } from "./number-lines.js";

/**
 * For a script that asks for a whole file. It may well write the text back, so it gets the file's own line
 * endings, and an error in place of a part.
 */
export async function withExactText(
  lines: NumberedLines,
  path: string,
  files: Files,
): Promise<ToolOutput> {
  if (lines.truncated || lines.data.nextOffset !== null)
    throw new ToolError(
      "failed",
      `${JSON.stringify(path)} is too large to read whole. Give offset and limit, and go on from data.nextOffset.`,
    );
  return { ...lines, data: { ...lines.data, text: await files.readText(path) } };
}
