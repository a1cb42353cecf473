import { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ConfigError, type Settings } from "@yantra/config";
import { type Client, clientNames, findClient, isSetUp } from "@yantra/config/internal";
import { isWithin, realOf } from "@yantra/workspace";

/** The coding agent that `program` starts, if it is one. Throws a ConfigError if that could not work here. */
export function chooseClient(
  wanted: string | undefined,
  program: string,
  settings: Settings,
  workspaceDir: string,
): Client | undefined {
  const client = findClient(wanted ?? basename(program), settings);
  if (!client && wanted !== undefined) {
    throw new ConfigError(
      `There is no client ${JSON.stringify(wanted)}. Use one of ${clientNames(settings).join(", ")}, or describe it in a [clients.NAME] table.`,
    );
  }
  if (client && settings.sandbox.mode !== "external" && isSetUp(workspaceDir, client.name)) {
    throw new ConfigError(
      `${client.name} would have no tools: \`yantra setup\` has replaced its own with Yantra's server, which cannot start inside ` +
        `the sandbox. Run \`yantra setup ${client.name} --remove\` first, or start ${client.name} without \`yantra exec\`.`,
    );
  }
  return client;
}

/** Makes the files that the agent would make in its settings folders, which it will find read-only. Returns those that were missing. */
export function makeProjectFiles({ project_files }: Client, workspaceDir: string): string[] {
  return Object.entries(project_files).flatMap(([name, content]) => {
    const path = join(workspaceDir, name);
    if (!isWithin(workspaceDir, path) || realOf(dirname(path)) !== dirname(path)) return [];
    try {
      writeFileSync(path, content, { flag: "wx" });
      return name;
    } catch {
      // It is there already, or the agent could not have made it either.
      return [];
    }
  });
}
