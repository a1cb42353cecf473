export { createReadFile } from "./read-file.js";
