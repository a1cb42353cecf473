export { findSandbox } from "./find-backend.js";
