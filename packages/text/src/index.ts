export { decodeText } from "./decode.js";
export { nearest } from "./nearest.js";
export { readLines } from "./read-lines.js";
export { showControls } from "./show-controls.js";
export { textLines } from "./text-lines.js";
export { keepEnd, keepStart, TRUNCATION_MARK } from "./truncate.js";
