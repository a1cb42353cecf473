export { createDrafts } from "./create-drafts.js";
export type { DraftsSetting, PathRules } from "./setting.js";
