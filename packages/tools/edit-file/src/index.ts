export { createEditFile } from "./edit-file.js";
