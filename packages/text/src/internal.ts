// For Yantra's other packages. None of it is public.
export type { Codec } from "./codec.js";
export { detectSourceEncoding, type Encoding } from "./detect-encoding.js";
export { encodeLike } from "./encode-like.js";
export { mergeText, type TextMerge } from "./merge/merge-text.js";
export { misspelt } from "./nearest.js";
