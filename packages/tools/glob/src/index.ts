export { createGlob, type GlobOptions } from "./glob.js";
