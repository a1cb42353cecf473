export { createMemorySearch } from "./memory-search.js";
