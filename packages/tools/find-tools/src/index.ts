export { createFindTools, type FindToolsOptions } from "./find-tools.js";
