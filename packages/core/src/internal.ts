// For Yantra's other packages. None of it is public.
export { newCallId } from "./call-id.js";
export { isPattern, whyNotJson } from "./json-values.js";
export { loadPart, missingPart } from "./missing-part.js";
export { pathBelow } from "./path-below.js";
export { processWarning } from "./process-warning.js";
export { denial } from "./refusals.js";
export { SETTINGS_NAMES, WORKSPACE_CONFIG } from "./settings-names.js";
export { strictest } from "./strictest.js";
export type { Supervisor } from "./supervisor.js";
export { MASK, withoutSecrets } from "./without-secrets.js";
