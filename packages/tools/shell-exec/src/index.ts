export { createShellExec, type ShellExecOptions } from "./shell-exec.js";
