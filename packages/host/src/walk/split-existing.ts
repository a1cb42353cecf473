import { peek } from "@yantra/workspace";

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
  return !/\/\*\*?$/.test(path) && peek(path) !== undefined;
}
