export { createListFiles } from "./list-files.js";
