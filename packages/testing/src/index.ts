export { assertToolConforms, type ConformanceOptions } from "./tool-conformance.js";
export { createTestWorkspace, type TestWorkspace, type TestWorkspaceOptions } from "./workspace.js";
