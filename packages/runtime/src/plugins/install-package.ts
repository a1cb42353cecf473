import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { ConfigError } from "@yantra/config";
import { keepEnd } from "@yantra/text";
import { expandHome } from "@yantra/workspace";

export interface InstallOptions {
  /** Runs the install scripts of the package and its dependencies, with the user's rights. */
  readonly runScripts?: boolean;
  /** Stops the installation. */
  readonly signal?: AbortSignal;
}

const MAX_LOG_BYTES = 2000;

/** The spec as npm must get it, since that runs in another folder. Throws a ConfigError for a bad one. */
export function npmSpec(spec: string): string {
  const shown = JSON.stringify(spec);
  if (/^(-|\s*$)|\p{Cc}/u.test(spec))
    throw new ConfigError(`${shown} is not a package's name, a tarball, a folder or a git URL.`);
  const path = resolve(expandHome(spec.replace(/^file:(\/\/)?/, "")));
  const isPath = /^(file:|[.~]{1,2}(\/|$)|\/)|^[^:]*\.(tgz|tar|tar\.gz)$/.test(spec);
  if (!isPath && existsSync(join(path, "package.json"))) {
    throw new ConfigError(
      `${shown} could be a folder here or a package elsewhere. Write "./${spec}" for the folder, or "${spec}@latest" for the package on npm.`,
    );
  }
  if (!isPath) return spec;
  if (!existsSync(path)) throw new ConfigError(`There is no file or folder ${path}.`);
  if (/\.[cm]?[jt]s$/.test(path) && !existsSync(join(path, "package.json"))) {
    throw new ConfigError(
      `${shown} is a single file, which needs no installing. Name it in the setting \`plugins\`.`,
    );
  }
  return `file:${path}`;
}

/** Installs one package in an empty folder, and resolves to its name. */
export async function installPackage(
  spec: string,
  project: string,
  { runScripts = false, signal }: InstallOptions,
): Promise<string> {
  const manifest = join(project, "package.json");
  writeFileSync(manifest, '{ "private": true }\n');
  const flags = [
    // The folder keeps a project's .npmrc out of it.
    ...["--prefix", project, "--global=false", "--save", "--save-prod", "--no-package-lock"],
    // A folder is copied. A link would lead to code that tools may be able to change.
    "--install-links",
    ...["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"],
    // npm 10 runs the `prepare` of a folder or a repository even so, and is given a shell that does nothing.
    ...(runScripts ? ["--ignore-scripts=false"] : ["--ignore-scripts", "--script-shell=true"]),
  ];
  const npm = spawn("npm", ["install", ...flags, "--", spec], {
    cwd: project,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const stop = (): void => void npm.kill();
  signal?.addEventListener("abort", stop);
  const [[code], log] = await Promise.all([once(npm, "exit"), text(npm.stderr)])
    .catch(({ message }: Error) => {
      throw new Error(`Adding a plugin needs npm on the PATH: ${message}`);
    })
    .finally(() => signal?.removeEventListener("abort", stop));
  signal?.throwIfAborted();
  const [name] = Object.keys(JSON.parse(readFileSync(manifest, "utf8")).dependencies ?? {});
  if (code === 0 && name) return name;
  throw new Error(
    `npm could not install it, and nothing was changed.\n${keepEnd(log, MAX_LOG_BYTES)}`,
  );
}
