// For the runtime. None of it is public.
export { connectModel } from "./providers/connect-model.js";
