export { decodeText } from "./decode-text.js";
export { keepEnd, keepStart } from "./truncate.js";
