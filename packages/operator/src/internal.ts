// For the runtime. None of it is public.
export { createOperator, type LocalOperator, type OperatorParts } from "./create-operator.js";
