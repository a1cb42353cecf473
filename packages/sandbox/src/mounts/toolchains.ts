import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { CERTIFICATE_VARIABLES, type Environment, searchFolders } from "@yantra/process/internal";
import { isWithin, realOf } from "@yantra/workspace";
import { entriesIn } from "../entries-in.js";
import { SYSTEM_FOLDERS } from "./system.js";

/** These managers keep nothing but toolchains in their folders. */
const MANAGED =
  /^.*\/(\.(pyenv|rbenv|nodenv|goenv|jenv|asdf|volta|rvm|ghcup|dotnet)|\.nvm\/versions|\.sdkman\/candidates|\.local\/share\/(mise|fnm|pnpm|pipx|uv\/(python|tools))|\.?linuxbrew|homebrew)(?=\/|$)/;

/** What a program in PREFIX/bin may need of PREFIX. Credentials lie beside these, as in ~/.cargo. */
const PREFIX_PARTS = "lib lib64 libexec include share ssl conf boot jmods pyvenv.cfg".split(" ");
const GO_PARTS = ["pkg", "src", "go.env", "VERSION"];

const NAMED_BY = ["JAVA_HOME", "GOROOT", ...CERTIFICATE_VARIABLES];

/** Each entry of these is an interpreter or a browser that a project refers to by its path, as a venv does. */
const installFolders = (home: string): string[] => [
  process.env.UV_PYTHON_INSTALL_DIR ||
    join(process.env.XDG_DATA_HOME || join(home, ".local/share"), "uv/python"),
  ...[
    ".pyenv/versions",
    ".asdf/installs",
    ".local/share/mise/installs",
    ".cache/ms-playwright",
    ".cache/puppeteer",
  ].map((it) => join(home, it)),
];

/** What the programs on PATH need to run, outside the system's folders and the workspace. */
export function toolchainPaths(env: Environment, home: string, workspaceDir: string): string[] {
  const isShown = (path: string): boolean =>
    [...SYSTEM_FOLDERS, workspaceDir].some((folder) => isWithin(folder, path));
  const isTooWide = (path: string): boolean =>
    [home, workspaceDir, tmpdir(), join(home, ".local")].some((inner) => isWithin(path, inner));

  function needsOf(folder: string): string[] {
    const prefix = dirname(folder);
    const managed = MANAGED.exec(folder)?.[0];
    if (managed) return [managed];
    if (prefix === join(home, ".local")) return [folder, join(prefix, "lib")];
    const isProject = [".git", "package.json", "Gemfile"].some((it) =>
      existsSync(join(prefix, it)),
    );
    if (!/^s?bin$/.test(basename(folder)) || isTooWide(prefix) || isProject) return [folder];
    const parts = [...PREFIX_PARTS, ...(existsSync(join(prefix, "VERSION")) ? GO_PARTS : [])];
    return [folder, ...parts.map((part) => join(prefix, part))];
  }

  const folders = searchFolders(env.PATH ?? "")
    .map((folder) => resolve(folder))
    // A command could put a link in one of the workspace's, and so choose what is shown.
    .filter((folder) => !isWithin(workspaceDir, folder) && !folder.includes("/node_modules/.bin"));
  const targets = folders.flatMap(linkTargets).filter((target) => !isShown(target));
  const paths = [
    ...folders.flatMap((folder) => [folder, realOf(folder) ?? folder]).flatMap(needsOf),
    ...targets.flatMap((target) =>
      /\/s?bin$/.test(dirname(target)) ? needsOf(dirname(target)) : target,
    ),
    ...NAMED_BY.flatMap((name) => env[name] ?? []),
    env.RUSTUP_HOME ?? join(home, ".rustup"),
    // One by one, so that a command can still install another beside them.
    ...installFolders(home).flatMap((folder) =>
      entriesIn(folder)
        .filter(({ name }) => !name.startsWith("."))
        .map(({ name }) => join(folder, name)),
    ),
    process.execPath,
    // The runner's Node may not be the one on PATH, and conda's needs the libraries beside it.
    ...(basename(dirname(process.execPath)) === "bin" ? needsOf(dirname(process.execPath)) : []),
  ];
  const wanted = [...new Set(paths)].filter(
    (path) => path.startsWith("/") && !isShown(path) && !isTooWide(realOf(path) ?? "/"),
  );
  return wanted.filter((path) => !wanted.some((other) => other !== path && isWithin(other, path)));
}

function linkTargets(folder: string): string[] {
  return entriesIn(folder)
    .filter((entry) => entry.isSymbolicLink())
    .flatMap((entry) => realOf(join(folder, entry.name)) ?? []);
}
