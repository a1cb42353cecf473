// For the runtime. None of it is public.
export { createDrafts } from "./create-drafts.js";
export type { DraftsSetting, PathRules } from "./setting.js";
