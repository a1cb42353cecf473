import type { Environment } from "@yantra/process/internal";

/** A line of JSON to the runner. */
export type Request = { readonly argv: readonly string[]; readonly env: Environment } | "stop";

/** In newer versions of Node, `readline` also ends a line at these two characters, which JSON leaves as they are. */
export const lineOf = (request: Request): string =>
  `${JSON.stringify(request).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;

/** From the runner comes a type, a length in four bytes, and that many bytes. */
export const HEADER_BYTES = 5;

/** `ended` carries the exit code, and whether any process was left. */
export const FRAME = { ready: 0, stdout: 1, stderr: 2, ended: 3 } as const;
