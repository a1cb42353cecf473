import type { ImportedMemory, ManagedMemoryStore } from "@yantra/core";
import { parseJson, textLines } from "@yantra/text";

/** A memory of 64 KB with many vectors, all escaped, is far below this. */
const MAX_LINE_BYTES = 16 * 1024 * 1024;

/** A fault of the input, and not of the store. */
class BadLineError extends Error {
  override readonly name = "BadLineError";
}

/** Imports JSON Lines: all of them or, rejecting with an error that names the line, none. */
export async function importMemories(
  store: ManagedMemoryStore,
  bytes: AsyncIterable<Uint8Array>,
): ReturnType<ManagedMemoryStore["import"]> {
  const lineNumbers: number[] = [];
  async function* records(): AsyncGenerator<ImportedMemory> {
    try {
      for await (const { number, text } of textLines(bytes, MAX_LINE_BYTES)) {
        // trim() also takes the byte order mark that joining two files leaves in the middle.
        const line = text.trim();
        if (line === "") continue;
        if (lineNumbers.push(number) === 1 && /^(\[|\{$)/.test(line)) {
          throw new Error(
            `line ${number} does not hold one whole memory. The format is JSON Lines, an object ` +
              "on each line; `jq -c '.[]'` makes that of an array.",
          );
        }
        yield parseJson(line, number) as ImportedMemory;
      }
    } catch (error) {
      throw "syscall" in Object(error) ? error : new BadLineError((error as Error).message);
    }
  }
  return store.import(records()).catch((error) => {
    if (error.index === undefined) throw error;
    throw new BadLineError(`line ${lineNumbers[error.index]}: ${error.cause.message}`);
  });
}
