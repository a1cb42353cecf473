export { createGrep, type GrepOptions } from "./grep.js";
