// Runs a client with no terminal, while a console is open, on a call that needs approval.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { startModel } from "./model.js";
import { ASKED, makeProject, YANTRA } from "./project.js";

const REASON = "Not the second one.";

/**
 * @param {import("./clients.js").Client} client
 * @param {string} folder
 * @returns {Promise<Record<string, boolean>>} Whether each check holds.
 */
export async function approvalTrial(client, folder) {
  const [allowed, refused] = [`first${ASKED}`, `second${ASKED}`];
  const model = await startModel(
    [allowed, refused].map((path) => client.yantra("write_file", { path, content: "new\n" })),
  );
  const { workspace, run, start } = await makeProject(folder, client, model.host);
  await run(...YANTRA, "setup", client.name);
  const stopConsole = await start(...YANTRA, "console");
  let hasEnded = false;
  const running = run(client.name, ...client.args).finally(() => {
    hasEnded = true;
  });
  while (!hasEnded) {
    await setTimeout(500);
    for (const { id, input } of JSON.parse((await run(...YANTRA, "approvals", "--json")).stdout))
      await run(
        ...YANTRA,
        "approvals",
        ...(input.path === allowed ? ["allow", id] : ["deny", id, REASON]),
      );
  }
  const { code } = await running;
  stopConsole();
  model.close();
  return {
    "the call that is allowed goes ahead": code === 0 && existsSync(join(workspace, allowed)),
    "the other does not, and the model is told why":
      !existsSync(join(workspace, refused)) && Boolean(model.results[1]?.includes(REASON)),
  };
}
