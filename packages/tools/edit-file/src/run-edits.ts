import { createThreads } from "@yantra/core/threads";
import { type EditedFile, type EditRequest, editBytes } from "./edit-bytes.js";

/** Up to this, the worst input takes about a tenth of a second. */
const MAX_INLINE_BYTES = 1024 * 1024;

// The path leads to the built file from src, from dist, and from the command's bundle.
const runJob = createThreads<EditRequest, EditedFile>({
  file: "../dist/edit-worker.js",
  base: import.meta.url,
});

/** Large edits are made in a thread, which stalls no other call and which the signal can end. */
export function runEdits(request: EditRequest, signal: AbortSignal): Promise<EditedFile> {
  // The longest that the text can become.
  let length = request.bytes.length;
  for (const { old_text, new_text, replace_all } of request.edits) {
    const growth = replace_all ? Math.max(new_text.length / (old_text.length || 1), 1) : 1;
    length = length * growth + old_text.length + new_text.length;
  }
  return length > MAX_INLINE_BYTES ? runJob(request, signal) : editBytes(request, signal);
}
