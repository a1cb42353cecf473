// A file's text as it was read is not always all that the file holds. Writing that text back would lose the rest.
import { MASK } from "@yantra/core/internal";
import { decodeText } from "@yantra/text";
import { encodeLike } from "@yantra/text/internal";
import type { Scope } from "../scope.js";
import { fileError } from "./file-errors.js";
import { MAX_WHOLE_FILE_BYTES, type OpenFile, readWhole } from "./open-file.js";

const ADVICE = "Change only the parts that you mean to, with edit_file";

/** Refuses to replace the file with text that has a stand-in for a secret, or for a byte that is not text. */
export async function refuseStandIns(
  { secrets }: Scope,
  file: OpenFile,
  shown: string,
  text: string,
): Promise<void> {
  const hasMask = Boolean(secrets?.names.size) && text.includes(MASK);
  const hasReplacement = text.includes("\uFFFD");
  if (!hasMask && !hasReplacement) return;
  // One that is too large to read whole was not written back whole either.
  if (file.size > MAX_WHOLE_FILE_BYTES) return;
  const bytes = await readWhole(file, "write", shown);
  const old = await decodeText(bytes);
  if (!old) return;

  // Code may have `table[key]` of its own.
  const addsMask = hasMask && text.split(MASK).length > old.split(MASK).length;
  if (addsMask && secrets?.areIn(old) && !secrets.areIn(text)) {
    const problem = `it holds a secret, which you were shown as ${MASK}, and which this would destroy`;
    throw fileError("write", shown, `${problem}. ${ADVICE}`);
  }
  if (
    hasReplacement &&
    old.includes("\uFFFD") &&
    Buffer.compare(await encodeLike(file, old), bytes) !== 0
  ) {
    const problem =
      "it holds bytes that are not text, which you were shown as \uFFFD, and which this would destroy";
    throw fileError("write", shown, `${problem}. ${ADVICE}`);
  }
}
