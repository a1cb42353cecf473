// For the runtime. None of it is public.
export { viewBeforeCalls } from "./observers.js";
