// For Yantra's own packages. Not a public API: any of it may change.
export { pathBelow } from "./path-below.js";
export { MAX_BATCH_CALLS } from "./registry.js";
export { strictest } from "./strictest.js";
