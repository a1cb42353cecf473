// How many of a file's commands each profile refuses. They are judged, and never run.
import { readFileSync } from "node:fs";
import { createRuntime } from "@yantra/runtime";

const PROFILES = /** @type {const} */ ([
  ["`strict`", {}],
  ["`strict` with operators", { tools: { shell: { allow_operators: true } } }],
  ["`autonomous`", { profile: "autonomous" }],
]);

/**
 * @param {string} file JSON Lines, each a command as a string.
 * @param {string} workspace
 * @returns {Promise<string>} A Markdown table.
 */
export async function refusalTable(file, workspace) {
  const commands = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const lines = [`| Of ${commands.length} commands | Refused |`, "|---|---|"];
  for (const [name, settings] of PROFILES) {
    const config = { ...settings, memory: { enabled: false } };
    const { registry, close } = await createRuntime({ workspace, config });
    let refused = 0;
    for (const command of commands) {
      if ((await registry.check("shell_exec", { command })).verdict !== "allow") refused++;
    }
    await close();
    lines.push(`| ${name} | ${((100 * refused) / commands.length).toFixed(2)}% |`);
  }
  return lines.join("\n");
}
