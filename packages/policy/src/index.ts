export type { HostRules, PathRules, ShellRules, WorkspacePolicyOptions } from "./options.js";
export { createWorkspacePolicy } from "./workspace-policy.js";
