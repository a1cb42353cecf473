// For Yantra's other packages. None of it is public.
export { newCallId } from "./call-id.js";
export { loadPart, missingPart } from "./missing-part.js";
export { pathBelow } from "./path-below.js";
export { denial } from "./refusals.js";
export { strictest } from "./strictest.js";
export type { Supervisor } from "./supervisor.js";
export { withoutSecrets } from "./without-secrets.js";
