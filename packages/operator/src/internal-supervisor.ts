// For the runtime, which loads this at every start, and the rest only for a console. None of it is public.
export { createSupervisor } from "./supervisor.js";
