import type { RuntimeOptions } from "./create-runtime.js";

/** For opening a part of a workspace's state without a runtime. Give the values that its runtime has. */
export type WorkspaceOptions = Pick<
  RuntimeOptions,
  "workspace" | "config" | "stateDir" | "onWarning"
>;
