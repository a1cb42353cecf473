// For Yantra's own packages. Not a public API: any of it may change.
export type { Codec } from "./codec.js";
export { detectSourceEncoding, type Encoding } from "./detect-encoding.js";
export { encodeLike } from "./encode-like.js";
export { type BinaryKind, identifyBinary } from "./identify-binary.js";
export type { LineRun } from "./line-window.js";
export { nearest } from "./nearest.js";
export { type ByteSource, readBytes } from "./read-bytes.js";
export { readLines } from "./read-lines.js";
export { showControls, showPath } from "./show-controls.js";
export { stripEscapes } from "./strip-escapes.js";
export { openText, type Splice, type TextFile } from "./text-file.js";
export { textLines } from "./text-lines.js";
export { TRUNCATION_MARK } from "./truncate.js";
export { decodeUnicode } from "./unicode.js";
export { unifiedDiff } from "./unified-diff.js";
