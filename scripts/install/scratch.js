// A temporary folder outside the checkout, and a user's ways of working in it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "yantra-install-"));
/** @type {Record<string, string>} */
const env = { ...process.env, XDG_CONFIG_HOME: scratch, XDG_STATE_HOME: scratch };

/**
 * @param {string} cwd
 * @param {string} command
 * @param {string[]} args
 * @returns {string}
 */
export function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/**
 * @param {string} name
 * @returns {string} A new, empty project that has a LICENSE to read.
 */
export function project(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  writeFileSync(join(folder, "LICENSE"), "Installed\n");
  return folder;
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
export function tarballsIn(folder) {
  return readdirSync(folder).flatMap((file) => (file.endsWith(".tgz") ? join(folder, file) : []));
}

/**
 * @param {string} folder Where to put them.
 * @param {string[]} names Packed with the siblings that they depend on.
 * @returns {string[]}
 */
export function pack(folder, ...names) {
  const filters = names.flatMap((name) => ["--filter-prod", `@yantra/${name}...`]);
  run(root, "npx", "pnpm", ...filters, "pack", "--pack-destination", folder);
  return tarballsIn(folder);
}

/**
 * @param {string} yantra The command.
 * @param {string} workspace
 * @param {(call: (name: string, input: Record<string, unknown>) => Promise<string>) => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function overMcp(yantra, workspace, work) {
  const client = new Client({ name: "check", version: "0" });
  await client.connect(
    new StdioClientTransport({ command: yantra, args: ["mcp", "-w", workspace], env }),
  );
  await work(async (name, input) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const { text } = Object(content[0]);
    if (isError) throw new Error(text);
    return text;
  }).finally(() => client.close());
}
