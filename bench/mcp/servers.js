import { fileURLToPath } from "node:url";

/** @typedef {{ args: string[], env: Record<string, string>, readTool: string }} Server */

/**
 * @param {string} workspace
 * @param {string} scratch Stands in for the user's config and state, so that the defaults apply.
 * @returns {Server[]} Yantra, then the peer. Both run on this Node, with no flags.
 */
export function servers(workspace, scratch) {
  const yantra = fileURLToPath(new URL("../../apps/cli/dist/yantra.js", import.meta.url));
  const peer = fileURLToPath(
    import.meta.resolve("@modelcontextprotocol/server-filesystem/dist/index.js"),
  );
  const env = { XDG_CONFIG_HOME: scratch, XDG_STATE_HOME: scratch };
  return [
    { args: [yantra, "mcp", "--workspace", workspace], env, readTool: "read_file" },
    { args: [peer, workspace], env, readTool: "read_text_file" },
  ];
}
