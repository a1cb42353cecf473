// Running a step of the set-up, and skipping one whose inputs have not changed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === "node_modules" || entry.name.startsWith(".")) return [];
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

/**
 * @typedef {{ name: string, matters(file: string): boolean }} Step
 * `matters` picks the files that the step reads or makes.
 */

/**
 * @param {Step} step
 * @returns {string} A value that changes when one of the step's files does.
 */
function fingerprint({ matters }) {
  const hash = createHash("sha256");
  const files = [
    ...readdirSync(root),
    ...["packages", "apps", "bench", "test/peers", "test/checkers"].flatMap(filesUnder),
    ...["examples", "scripts", "test"].map((folder) => `${folder}/package.json`),
    // `npm install` writes this one, after removing every package that only pnpm knows of.
    "node_modules/.package-lock.json",
  ];
  for (const file of files.filter(matters)) {
    const stats = statSync(join(root, file), { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

const stampOf = (/** @type {Step} */ { name }) => join(root, "node_modules", `.yantra-${name}`);

/**
 * @param {Step} step
 * @returns {boolean} Whether it has ever been run here.
 */
export function hasRun(step) {
  return existsSync(stampOf(step));
}

/**
 * @param {Step} step
 * @param {string} message
 * @param {() => void} work Skipped while the step's files are as it last left them.
 * @returns {void}
 */
export function runStep(step, message, work) {
  if (hasRun(step) && readFileSync(stampOf(step), "utf8") === fingerprint(step)) return;
  announce(message, work);
  writeFileSync(stampOf(step), fingerprint(step));
}

/**
 * @param {string} message What is about to be done.
 * @param {() => void} work
 * @returns {void}
 */
export function announce(message, work) {
  console.error(`${message}…`);
  const started = performance.now();
  work();
  console.error(`  done in ${((performance.now() - started) / 1000).toFixed(1)} s`);
}

/**
 * @param {string[]} argv
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, isQuiet?: boolean }} options
 * @returns {{ ok: boolean, output: string }} `output` is kept only of a quiet run.
 */
export function attempt([command = "", ...args], { cwd = ".", env: more, isQuiet } = {}) {
  /** @type {NodeJS.ProcessEnv} */
  const env = {
    ...process.env,
    PATH: `${join(root, "node_modules/.bin")}${delimiter}${process.env.PATH}`,
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    ...more,
  };
  // npm hands its own flags down to this script, and these would change what pnpm installs, or where.
  for (const flag of ["global", "prefix", "location", "dry_run", "json", "omit", "production"]) {
    delete env[`npm_config_${flag}`];
  }
  const output = isQuiet ? "pipe" : 2;
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: join(root, cwd),
    env,
    stdio: ["ignore", output, output],
    maxBuffer: 64 * 1024 * 1024,
  });
  return { ok: status === 0, output: [stdout, stderr, error?.message].join("") };
}

/**
 * Ends the set-up if the program fails.
 * @param {Parameters<typeof attempt>} call
 * @returns {void}
 */
export function run(...call) {
  const { ok, output } = attempt(...call);
  if (ok) return;
  console.error(`${output}\nSet-up failed: ${call[0].join(" ")}`);
  process.exit(1);
}
