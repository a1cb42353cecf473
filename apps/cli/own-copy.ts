import { readFileSync } from "node:fs";
import type { Plugin } from "rolldown";

const MARK = "?own-copy";

/**
 * Gives these packages their own copy of all that they import. A bundle keeps whatever anybody uses of a
 * file, so otherwise the MCP server would load, at each start, the parts of zod that only they need.
 */
export function ownCopy(packages: RegExp): Plugin {
  return {
    name: "own-copy",
    async resolveId(source, importer, { kind }) {
      if (!packages.test(source) && !importer?.endsWith(MARK)) return null;
      const found = await this.resolve(source, importer?.replace(MARK, ""), { kind });
      return found && !found.external ? { ...found, id: found.id + MARK } : found;
    },
    load: (id) =>
      id.endsWith(MARK)
        ? { code: readFileSync(id.replace(MARK, ""), "utf8"), moduleType: "js" }
        : null,
  };
}
