import type { Decision } from "@yantra/core";
import type { Argument } from "./argument.js";

/** Something that a command goes on to do, which must be judged in its turn. */
export type Step =
  /** `elsewhere`: in a folder that is not known. */
  | { readonly run: readonly Argument[]; readonly elsewhere?: boolean }
  /** Without `shell`, the script runs in the shell that is already running. */
  | { readonly script: Argument; readonly shell?: "bash" | "sh" }
  | { readonly refusal: Decision | undefined };

export type Unwrapper = (args: readonly Argument[]) => Step[];
