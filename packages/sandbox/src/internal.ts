// For Yantra's own packages. Not a public API: any of it may change.
export { type BackendChoice, findBackend } from "./find-backend.js";
export { openSandbox } from "./open-sandbox.js";
export type {
  Backend,
  Child,
  Command,
  Ending,
  Environment,
  Loopback,
  Sandbox,
  SandboxOptions,
  Wiring,
} from "./sandbox.js";
