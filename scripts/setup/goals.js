// What each goal of scripts/setup.js consists of.
import { mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { setUpSqlite } from "./sqlite.js";
import { hasRun, root, run, runStep } from "./steps.js";

/** @typedef {import("./steps.js").Step} Step */

/** @type {Step["matters"]} */
const isManifest = (file) => /(^|\/)package\.json$|^pnpm-.*\.yaml$|\.package-lock/.test(file);
/** @type {Step["matters"]} */
const isCode = (file) =>
  /\.(tsx?|js|json|yaml|css|html|svg)$/.test(file) &&
  !/\.test(-d)?\.ts$|^(test|bench|node_modules)\//.test(file);

const TOOLS = { name: "tools", matters: isManifest };

/**
 * @param {string[]} flags
 * @returns {void}
 */
function pnpmInstall(...flags) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const quietly = [
    "--reporter=append-only",
    "--loglevel=error",
    "--config.confirmModulesPurge=false",
  ];
  run(["npx", "--yes", packageManager, "install", "--frozen-lockfile", ...quietly, ...flags]);
}

function installForCommand() {
  // A clone that has the tools keeps them.
  if (hasRun(TOOLS)) return installTools();
  runStep({ name: "runtime", matters: isManifest }, "Installing what the command needs", () => {
    pnpmInstall("--prod");
    // Its test data weighs more than prom-client and all else that prom-client needs.
    rmSync(join(root, "node_modules/bintrees/test"), { recursive: true, force: true });
  });
}

function installTools() {
  runStep(TOOLS, "Installing the tools for building and testing", () =>
    pnpmInstall("--prod=false"),
  );
}

function bundleCommand() {
  /** @type {Step["matters"]} */
  const matters = (file) =>
    isCode(file) && (!file.includes("/dist/") || file.startsWith("apps/cli/"));
  runStep({ name: "command", matters }, "Building the command", () =>
    run(["rolldown", "--config"], { cwd: "apps/cli", isQuiet: true }),
  );
}

function buildPackages() {
  /** @type {Step["matters"]} */
  const matters = (file) => isCode(file) && !/^apps\/(cli|console)\//.test(file);
  runStep({ name: "packages", matters }, "Building the library packages and their types", () =>
    run(["turbo", "run", "build", "--filter=!@yantra/cli", "--ui=stream"]),
  );
}

/**
 * @param {string} name A folder in test/, with a lock file of its own.
 * @returns {void}
 */
function installApart(name) {
  const folder = `test/${name}`;
  // The install script of onnxruntime-node would only fetch CUDA libraries.
  runStep({ name, matters: (file) => file.startsWith(`${folder}/`) }, `Installing ${folder}`, () =>
    pnpmInstall("--prod=false", `--dir=${folder}`, "--ignore-workspace", "--ignore-scripts"),
  );
}

/** So that they are found as if they were installed beside Yantra. */
function linkPeers() {
  for (const name of ["@anthropic-ai/sandbox-runtime", "@huggingface/transformers"]) {
    const link = join(root, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    rmSync(link, { recursive: true, force: true });
    symlinkSync(relative(dirname(link), join(root, "test/peers/node_modules", name)), link);
  }
}

/** @type {Record<string, (() => void)[]>} */
const GOALS = {
  bundle: [installForCommand, bundleCommand],
  command: [installForCommand, setUpSqlite, bundleCommand],
  tools: [installTools],
  packages: [installTools, setUpSqlite, bundleCommand, buildPackages],
  peers: [() => installApart("peers"), linkPeers],
  checkers: [() => installApart("checkers")],
};

/**
 * @param {string[]} goals
 * @returns {void}
 */
export function setUp(goals) {
  for (const goal of goals) {
    const steps = GOALS[goal];
    if (!steps)
      throw new Error(`There is no goal "${goal}". The goals: ${Object.keys(GOALS).join(", ")}.`);
    for (const step of steps) step();
  }
}
