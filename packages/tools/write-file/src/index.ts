export { createWriteFile } from "./write-file.js";
