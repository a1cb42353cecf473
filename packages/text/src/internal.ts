// For Yantra's other packages. None of it is public.
export { detectSourceEncoding } from "./detect-encoding.js";
export { encodeLike } from "./encode-like.js";
export { matchesWildcard } from "./matches-wildcard.js";
export { mergeText } from "./merge/merge-text.js";
export { misspelt } from "./nearest.js";
