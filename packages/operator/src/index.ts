export { createOperator, type LocalOperator, type OperatorParts } from "./create-operator.js";
