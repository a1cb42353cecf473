export type { Backend } from "./backends/backend.js";
export { findBackend, findSandbox, sandboxGaps } from "./backends/find-backend.js";
export { openSandbox } from "./open-sandbox.js";
export type {
  Loopback,
  Network,
  Profile,
  Restriction,
  Sandbox,
  SandboxedChild,
} from "./sandbox.js";
