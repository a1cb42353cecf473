export { createRunScript, type RunScriptOptions } from "./run-script.js";
