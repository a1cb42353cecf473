// For Yantra's own packages. Not a public API: any of it may change.
export { pathBelow } from "./path-below.js";
export { batchRefusal, denial } from "./refusals.js";
export { strictest } from "./strictest.js";
