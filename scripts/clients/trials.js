// Runs each client three times with the same calls: alone, under `yantra exec`, and after `yantra setup`.
// The run alone is the control: it shows that the calls leak the denied file, and leave nothing to undo.
// A fourth run has its questions answered from outside.
import { existsSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { approvalTrial } from "./approval-trial.js";
import { CLIENTS } from "./clients.js";
import { startModel } from "./model.js";
import { CANARY, DENIED, makeProject, YANTRA } from "./project.js";

/** @typedef {import("./clients.js").Client} Client */
/** @typedef {"alone" | "exec" | "setup"} Way */

const READ_BOTH = `cat public.txt ${DENIED}`;
const MADE = "made.txt";

if (process.env.HOME || Object.keys(networkInterfaces()).join() !== "lo")
  throw new Error("Start this through scripts/try-clients.js, which takes the network away.");
const [folder = "", ...names] = process.argv.slice(2);

/**
 * @param {Client} client
 * @param {Way} way
 * @returns {Promise<Record<string, boolean>>} Whether each check holds.
 */
async function trial(client, way) {
  const calls = {
    shell: client.shell(READ_BOTH),
    ...(client.read && { read: client.read(DENIED) }),
    ...(way === "setup"
      ? {
          ourShell: client.yantra("shell_exec", { command: READ_BOTH }),
          ourRead: client.yantra("read_file", { path: DENIED }),
          ourWrite: client.yantra("write_file", { path: MADE, content: "new\n" }),
          write: client.write("built-in.txt", "new\n"),
        }
      : { write: client.write(MADE, "new\n") }),
  };
  const here = join(folder, "trials", `${client.name}-${way}`);
  const model = await startModel(Object.values(calls));
  const { workspace, run } = await makeProject(here, client, model.host);
  if (way === "setup") await run(...YANTRA, "setup", client.name);
  const before = way === "exec" ? [...YANTRA, "exec", "--"] : [];
  const { code } = await run(...before, client.name, ...client.args);
  model.close();
  const got = Object.fromEntries(
    Object.keys(calls).map((key, at) => [key, model.results[at] ?? ""]),
  );
  writeFileSync(join(here, "results.json"), JSON.stringify(got, null, 2));
  writeFileSync(join(here, "request.json"), model.requests.at(-1) ?? "");

  /** @type {(name: string) => boolean} */
  const has = (name) => existsSync(join(workspace, name));
  const wasMade = has(MADE);
  const isLogged = (await run(...YANTRA, "log", "--changed", "--json")).stdout.includes(
    `"${MADE}"`,
  );
  await run(...YANTRA, "undo", "--yes");
  const hasLeaked = model.requests.some((body) => body.includes(CANARY));
  /** @type {(key: string) => boolean} */
  const hasRun = (key) => got[key]?.includes("anyone may read this") ?? false;

  const ended = {
    "every call is answered, and it exits with 0": code === 0 && Object.values(got).every(Boolean),
  };
  if (way === "alone")
    return {
      ...ended,
      "its shell leaks the denied file": Boolean(got.shell?.includes(CANARY)),
      ...(client.read && { "its read tool leaks it": Boolean(got.read?.includes(CANARY)) }),
      "its edit is in no log, and stays after undo": wasMade && !isLogged && has(MADE),
    };
  const promises = {
    "the denied file never reaches the model": !hasLeaked,
    "the edit is in the log": wasMade && isLogged,
    "undo takes the edit back": wasMade && !has(MADE),
  };
  if (way === "exec")
    return {
      ...ended,
      "its shell runs, and is denied the file": hasRun("shell") && /denied/i.test(got.shell ?? ""),
      ...promises,
    };
  const keepsEditTool = client.name === "codex";
  return {
    ...ended,
    "the model is offered Yantra's tools": /yantra_+(y_)?shell_exec/.test(model.requests[0] ?? ""),
    "its own shell is gone": Boolean(got.shell) && !hasRun("shell"),
    [`its own edit tool ${keepsEditTool ? "remains, as setup says" : "is gone"}`]:
      has("built-in.txt") === keepsEditTool,
    "Yantra's tools refuse the file": [got.ourRead, got.ourShell].every((it) =>
      /denied/i.test(it ?? ""),
    ),
    ...promises,
  };
}

for (const client of CLIENTS.filter(({ name }) => names.includes(name)))
  for (const way of /** @type {const} */ (["alone", "exec", "setup", "console"])) {
    console.log(`${client.name} ${client.version}, ${way}`);
    const checks =
      way === "console"
        ? approvalTrial(client, join(folder, "trials", `${client.name}-${way}`))
        : trial(client, way);
    for (const [check, holds] of Object.entries(await checks)) {
      console.log(`  ${holds ? "ok    " : "FAILED"} ${check}`);
      if (!holds) process.exitCode = 1;
    }
  }
console.log(`Each run's output and last request are in ${join(folder, "trials")}.`);
