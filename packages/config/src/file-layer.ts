import { readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { decodeUnicode } from "@yantra/text";
import { ConfigError } from "./config-error.js";
import { type Assignment, readLayer } from "./layer.js";

const MAX_FILE_BYTES = 1024 * 1024;

/** A TOML file's settings, or undefined if there is no such file. */
export async function readFileLayer(file: string): Promise<Assignment[] | undefined> {
  let content: unknown;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error("it is not a regular file.");
    if (stats.size > MAX_FILE_BYTES) throw new Error("a config file is limited to 1 MB.");
    const { parse } = await import("smol-toml");
    content = parse(decodeUnicode(readFileSync(file)));
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? ""))
      return undefined;
    // The parser's message goes on to quote the file, which may be a link to something private.
    const { message, line, column } = error as Error & { line?: number; column?: number };
    const place = line === undefined ? "" : `, line ${line}, column ${column}`;
    throw new ConfigError(`${file}${place}: ${message.split("\n")[0]}`);
  }
  return readLayer(content, { source: file, folder: dirname(file) });
}
