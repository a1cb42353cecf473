// For @yantra/operator. None of it is public.
export { diffByFile } from "./diff.js";
export { findEntry, tailLog } from "./read-log.js";
export { createMasker, keptInput } from "./record/mask.js";
export { createSessionCounter, undoneIds } from "./summarise-log.js";
