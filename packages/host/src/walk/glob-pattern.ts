import { lstatSync } from "node:fs";
import { ToolError } from "@yantra/core";
import picomatch from "picomatch";

const MAX_LENGTH = 1000;
/** A glob becomes a regular expression, which backtracks once more for each of these. */
const MAX_STARS = 6;
const MAX_GLOBSTARS = 4;

/** A test for relative paths. Names that start with a dot are matched like any others. */
export function compileGlob(pattern: string): (path: string) => boolean {
  const alternatives = pattern.split(/[,/]/);
  const isTooInvolved =
    pattern.length > MAX_LENGTH ||
    pattern.split("**/").length - 1 > MAX_GLOBSTARS ||
    alternatives.some((part) => part.split(/\*+/).length - 1 > MAX_STARS);
  if (isTooInvolved) {
    throw new ToolError(
      "invalid_input",
      `A glob is limited to ${MAX_LENGTH} characters, ${MAX_GLOBSTARS} of "**", and ${MAX_STARS} of "*" in one name.`,
    );
  }
  // To picomatch these begin a regular expression's groups. In a path they are just characters.
  const plain = pattern.replace(/\\.|[()|"+]/g, (found) => (found[1] ? found : `\\${found}`));
  return picomatch(plain, { dot: true, noextglob: true, nonegate: true, posix: true, flags: "s" });
}

/**
 * Parts a pattern after its leading names that exist in `folder` just as they are written, so that
 * `app/[id]/*.tsx` looks in the folder `[id]`.
 */
export function splitExisting(folder: string, pattern: string): { base: string; rest: string } {
  const names = pattern.split("/").filter((name) => name !== "" && name !== ".");
  let count = 0;
  while (count < names.length && exists(`${folder}/${names.slice(0, count + 1).join("/")}`))
    count++;
  return { base: names.slice(0, count).join("/"), rest: names.slice(count).join("/") };
}

function exists(path: string): boolean {
  try {
    return !/\/\*\*?$/.test(path) && lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}
