// An entry point that needs no other package, so that it can be bundled into a file that runs alone.
export { exitCodeOf } from "./child.js";
export { endTree, sendSignal } from "./end-tree.js";
