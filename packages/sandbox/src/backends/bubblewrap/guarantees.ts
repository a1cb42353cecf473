import type { Guarantees } from "../backend.js";

export const BUBBLEWRAP: Guarantees = {
  // It starts from an empty root, and mounts only what it is given.
  hidesAllElse: true,
  // Unless the profile's network is "open", the session has a network namespace.
  hasOwnLoopback: true,
  // Commands run in a process namespace, which no process can leave.
  endsEveryProcess: true,
  // Commands that run at the same time have separate process namespaces, and /proc shows their sockets.
  attributesConnections: true,
};
