// For @yantra/drafts, which holds an apply to the git guard's rules. None of it is public.
export { findGit, findGitCommand } from "./git.js";
export { foldName } from "./guard/letter-case.js";
export { type FolderContext, isExecLine, type Roles, rolesIn } from "./guard/roles.js";
export { settleConfig } from "./guard/settle-config.js";
