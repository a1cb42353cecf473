// Installs and builds whatever is out of date. Needs only Node and npm, and prints to stderr only.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const preparing = process.argv.includes("--prepare");
const root = fileURLToPath(new URL("..", import.meta.url));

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
 * @param {(file: string) => boolean} matters
 * @returns {string} A value that changes when one of the chosen files does.
 */
function fingerprint(matters) {
  const hash = createHash("sha256");
  const files = [
    ...readdirSync(root),
    ...["packages", "apps", "bench", "test/peers", "test/checkers"].flatMap(filesUnder),
    ...["examples", "scripts", "test"].map((folder) => `${folder}/package.json`),
  ];
  for (const file of files.filter(matters)) {
    const { size, mtimeMs } = statSync(join(root, file));
    hash.update(`${file} ${size} ${mtimeMs}\n`);
  }
  return hash.digest("hex");
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {void}
 */
function run(command, args) {
  /** @type {NodeJS.ProcessEnv} */
  const env = {
    ...process.env,
    PATH: `${join(root, "node_modules/.bin")}${delimiter}${process.env.PATH}`,
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
  };
  // npm hands its own flags down to this script, and these would change what pnpm installs, or where.
  for (const flag of ["global", "prefix", "location", "dry_run", "json", "omit", "production"]) {
    delete env[`npm_config_${flag}`];
  }
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`Set-up failed: ${[command, ...args].join(" ")}\n${error?.message ?? ""}`);
    process.exit(1);
  }
}

/**
 * @param {string} name
 * @param {(file: string) => boolean} matters
 * @param {() => void} work Skipped while the files that matter are as it last left them.
 * @returns {void}
 */
function step(name, matters, work) {
  const stamp = join(root, "node_modules", `.yantra-${name}`);
  const isCurrent = existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(matters);
  // `npm install` has just removed every package that only pnpm knows of.
  if (isCurrent && !preparing) return;
  console.error(`Setting up: ${name}`);
  work();
  writeFileSync(stamp, fingerprint(matters));
}

/**
 * @param {string} name A package in test/peers, to be found as if it were installed beside Yantra.
 * @returns {void}
 */
function linkPeer(name) {
  const link = join(root, "node_modules", name);
  mkdirSync(dirname(link), { recursive: true });
  rmSync(link, { recursive: true, force: true });
  symlinkSync(relative(dirname(link), join(root, "test/peers/node_modules", name)), link);
}

// pnpm runs `prepare` at the end of the install below, and of one that a contributor starts.
const calledByPnpm = preparing && /pnpm/.test(process.env.npm_execpath?.split("/").pop() ?? "");

if (!calledByPnpm) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const install = ["install", "--frozen-lockfile", "--prod=false", "--reporter=append-only"];
  const quietly = ["--loglevel=error", "--config.confirmModulesPurge=false"];
  step(
    "install",
    (file) => /(^|\/)package\.json$|^pnpm-.*\.yaml$/.test(file),
    () => run("npx", ["--yes", packageManager, ...install, ...quietly]),
  );
  step(
    "build",
    (file) => /\.(ts|js|json|yaml)$/.test(file) && !/\.test(-d)?\.ts$|^(test|bench)\//.test(file),
    () => run("turbo", ["run", "build", "--ui=stream"]),
  );
  // Each has a lock file of its own. The install script of onnxruntime-node would only fetch CUDA libraries.
  for (const extra of ["peers", "checkers"].filter((it) => process.argv.includes(`--with-${it}`))) {
    const apart = [`--dir=test/${extra}`, "--ignore-workspace", "--ignore-scripts"];
    step(
      extra,
      (file) => file.startsWith(`test/${extra}/`),
      () => run("pnpm", [...install, ...quietly, ...apart]),
    );
    if (extra === "peers")
      ["@anthropic-ai/sandbox-runtime", "@huggingface/transformers"].forEach(linkPeer);
  }
}
