// Finding a model's text in a file, and changing no more than it names. The text has LF line endings.
export { splicesBetween } from "./edit/differences.js";
export { fitLines } from "./edit/fit-replacement.js";
export { type LineFinder, lineFinder } from "./edit/line-finder.js";
export { type Edit, matchEdit } from "./edit/match-edit.js";
export { nearestLines } from "./edit/nearest-lines.js";
export { shortDiff } from "./edit/short-diff.js";
export { applySplices, combineSplices } from "./edit/splices.js";
