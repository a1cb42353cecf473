export { findSandbox, sandboxGaps } from "./backends/find-backend.js";
