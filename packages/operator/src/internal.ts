// For the runtime. None of it is public.
export { createOperator } from "./create-operator.js";
