// For the operator, drafts and the runtime. None of it is public.
export { actionOf } from "./describe-change.js";
export { diffByFile, diffOfChanges } from "./diff.js";
export { readFirstStates } from "./first-states.js";
export { listOf } from "./journal-error.js";
export { openJournalOfDraft } from "./open-journal.js";
export { findEntry, tailLog } from "./read-log.js";
export { createMasker, keptInput } from "./record/mask.js";
export { hashBytes, hashFile } from "./store/content-hash.js";
export { shownPath } from "./store/format.js";
export { createStore, type OpenStore } from "./store/store.js";
export { createSessionCounter, standingOf, undoneIds } from "./summarise-log.js";
export { findInterrupted, makeChanges, rollBackInterrupted } from "./undo/make-changes.js";
