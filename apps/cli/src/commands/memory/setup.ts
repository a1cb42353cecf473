import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { modelFolders, turnOnLocalEmbedder } from "@yantra/config";
import { EXIT } from "../../exit.js";
import { configSources } from "../../global-options.js";
import type { MemoryOptions } from "../../memory-program.js";
import { displayable, printError, printNote } from "../../terminal.js";
import { loadWorkspace } from "../../workspace.js";
import { reindexWithBars, report } from "./reindex.js";
import { usingStore } from "./with-store.js";

const PACKAGE = "@huggingface/transformers@^4";

/** The settings are changed last, so that a failure leaves search as it was. */
export async function setup(options: MemoryOptions): Promise<number> {
  const { workspace, config } = await loadWorkspace(options);
  const { memory } = config.settings;
  const isOff = (memory.embedding.backend ?? "none") === "none";
  const embedding = isOff ? { ...memory.embedding, backend: "local" as const } : memory.embedding;
  const settings = { ...config.settings, memory: { ...memory, embedding } };

  const outcome = await usingStore({ ...config, settings }, workspace, (store) =>
    reindexWithBars(store, options).catch((error) => {
      if (error.cause?.code !== "PEER_MISSING") throw error;
      install();
      return reindexWithBars(store, options);
    }),
  );
  const code = report(outcome, options);
  if (!isOff) return code;

  // The download took a while, and no change to the file in that time may be trusted unseen.
  await loadWorkspace(options);
  const file = await turnOnLocalEmbedder(workspace, configSources(options).file);
  if (
    file !== undefined &&
    (await loadWorkspace(options)).config.settings.memory.embedding.backend === "local"
  ) {
    printNote(
      `Search by meaning is turned on in ${displayable(file)}. Restart any Yantra that is running here.`,
    );
    return code;
  }
  printError(
    'The model is ready, but the settings could not be changed. Set memory.embedding.backend to "local".',
  );
  return EXIT.failed;
}

function install(): void {
  const { packagesDir } = modelFolders();
  printNote(`Installing ${PACKAGE} in ${displayable(packagesDir)}`);
  mkdirSync(packagesDir, { recursive: true, mode: 0o700 });
  // Its scripts only download libraries for graphics cards. The folder keeps a project's .npmrc out of it.
  const args = [
    "install",
    "--prefix",
    packagesDir,
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    PACKAGE,
  ];
  const { status } = spawnSync("npm", args, { cwd: packagesDir, stdio: ["ignore", 2, 2] });
  if (status !== 0)
    throw new Error(
      `npm could not install it. Run \`npm ${args.join(" ")}\`, and then this command again.`,
    );
}
