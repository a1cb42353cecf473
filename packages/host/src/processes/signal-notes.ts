import { constants } from "node:os";

const MEANINGS: Readonly<Record<string, string>> = {
  SIGSEGV: ", a segmentation fault",
  SIGABRT: ", as after a failed assertion",
  SIGKILL: ", as when memory runs out",
  SIGPIPE: ", since nothing read the output any more",
};

/** Names the signal that an exit code stands for, if any. */
export function signalNotes(exitCode: number): string[] {
  const [name] =
    Object.entries(constants.signals).find(([, number]) => number === exitCode - 128) ?? [];
  return name
    ? [
        `exit code ${exitCode} usually means that a program was ended by the signal ${name}${MEANINGS[name] ?? ""}.`,
      ]
    : [];
}
