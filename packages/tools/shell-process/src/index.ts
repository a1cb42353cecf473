export { createShellProcess } from "./shell-process.js";
