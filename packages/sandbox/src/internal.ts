// For the host, and for drafts, which holds an apply to the git guard's rules. None of it is public.
export type { Backend } from "./backends/backend.js";
export { findBackend } from "./backends/find-backend.js";
export { findGit, findGitCommand } from "./git.js";
export { foldName } from "./guard/letter-case.js";
export { type FolderContext, isExecLine, type Roles, rolesIn } from "./guard/roles.js";
export { settleConfig } from "./guard/settle-config.js";
export { openSandbox } from "./open-sandbox.js";
export type {
  Loopback,
  Network,
  Profile,
  Restriction,
  Sandbox,
  SandboxedChild,
} from "./sandbox.js";
