// For the runtime. None of it is public.

export type { PathRules } from "./context.js";
export { createDrafts } from "./create-drafts.js";
