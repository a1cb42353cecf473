export { type BackendChoice, findBackend, findSandbox } from "./find-backend.js";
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
