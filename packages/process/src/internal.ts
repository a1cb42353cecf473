// For the host, the sandbox, MCP and the runtime. None of it is public.
export { attach } from "./attached/attach.js";
export { type Capture, createCapture, type OutputWriter } from "./capture.js";
export {
  type Attachment,
  type Child,
  type Command,
  type Ending,
  type Environment,
  exitCodeOf,
  forwardOutput,
} from "./child.js";
export { endTree, type SignalTree, sendSignal } from "./end-tree.js";
export {
  attendedEnvironment,
  CERTIFICATE_VARIABLES,
  commandEnvironment,
  isPassed,
  terminalEnvironment,
} from "./environment.js";
export { findProgram, searchFolders } from "./find-program.js";
export { createOutputBuffer } from "./output-buffer.js";
export { listProc, readProc } from "./proc.js";
export { streamProgress } from "./progress.js";
export { createScreen } from "./screen.js";
export { findShell, type Shell } from "./shell.js";
export { quoted, type ShellState, type Variables, withState } from "./shell-state.js";
export { startCommand } from "./start-command.js";
export { inTerminal } from "./terminal.js";
