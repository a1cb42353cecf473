import type { Guarantees } from "../backend.js";

/** On macOS, where it writes a Seatbelt profile. */
export const SANDBOX_RUNTIME: Guarantees = {
  // It can only deny, so it is given a list of the folders where people keep their files.
  hidesAllElse: false,
  // macOS has no network namespaces.
  hasOwnLoopback: false,
  // Without /proc, only the command's process group can be found.
  endsEveryProcess: false,
  // It has one proxy port for the whole Yantra process.
  attributesConnections: false,
};
