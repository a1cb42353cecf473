// For @yantra/runtime. Not a public API: any of it may change.
export { connectModel } from "./providers.js";
