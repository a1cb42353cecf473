// A plugin that replaces a text in many files with one call, which one `yantra undo` takes back:
//   YANTRA__PLUGINS=./examples/replace-plugin yantra call replace_in_files glob='**/*.md' old_text=a new_text=b
// It imports nothing, since a plugin is plain data and functions.

/** @typedef {{ path?: string, glob: string, old_text: string, new_text: string }} Input */

/** @type {import("@yantra/core").Plugin<{ max_files?: number }>} */
export default {
  apiVersion: 1,
  name: "replace",
  tools({ max_files: maxFiles = 200 }) {
    if (!Number.isInteger(maxFiles) || maxFiles < 1)
      throw new Error("max_files must be a whole number above 0.");
    return [createReplaceInFiles(maxFiles)];
  },
};

/**
 * @param {number} maxFiles
 * @returns {import("@yantra/core").Tool<Input>}
 */
function createReplaceInFiles(maxFiles) {
  return {
    apiVersion: 1,
    name: "replace_in_files",
    description:
      "Replace an exact text in all UTF-8 files that match a glob. For one file, use edit_file.",
    safetyTier: "side_effecting",
    timeoutMs: 60_000,
    openWorld: false,
    parameters: {
      type: "object",
      properties: {
        path: { type: "string", description: "The folder. Default: the workspace" },
        glob: { type: "string", description: "Such as src/**/*.ts" },
        old_text: { type: "string", minLength: 1 },
        new_text: { type: "string" },
      },
      required: ["glob", "old_text", "new_text"],
      additionalProperties: false,
    },
    effects: ({ path = "." }) => [
      { kind: "read", path },
      { kind: "write", path },
    ],
    async execute({ path = ".", glob, old_text, new_text }, { files, signal }) {
      const { paths, cutBy } = await files.glob(path, {
        pattern: glob,
        limit: maxFiles,
        timeLimitMs: 20_000,
      });
      if (cutBy)
        throw new Error(`Over ${maxFiles} files match, or finding them is slow. Narrow the glob.`);

      /** @type {string[]} */
      const report = [];
      for (const file of paths) {
        if (signal.aborted) break;
        try {
          const count = (await files.readText(file)).split(old_text).length - 1;
          if (count === 0) continue;
          await files.update(file, (bytes) => {
            // Throws for any other encoding, whose bytes this would harm.
            const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
            return new TextEncoder().encode(text.split(old_text).join(new_text));
          });
          report.push(`${file}: ${count} replaced`);
        } catch (error) {
          report.push(`${file}: left as it is. ${/** @type {Error} */ (error).message}`);
        }
      }
      return report.join("\n") || "No file holds that text.";
    },
  };
}
