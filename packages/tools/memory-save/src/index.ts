export { createMemorySave } from "./memory-save.js";
