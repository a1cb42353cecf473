export { loadPlugin } from "@yantra/registry";
export { managedMemoryStoreTests } from "./managed-store-conformance.js";
export { memoryStoreTests, type StoreTest } from "./store-conformance.js";
export { assertToolConforms, type ConformanceOptions } from "./tool-conformance.js";
export { createTestWorkspace, type TestWorkspace, type TestWorkspaceOptions } from "./workspace.js";
