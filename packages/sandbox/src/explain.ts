import { dirname, join, resolve } from "node:path";
import { expandHome, findRepository, isWithin, peek } from "@yantra/workspace";
import { linkTarget, readRegularFile } from "@yantra/workspace/internal";
import { mountAt } from "./mounts/plan-mounts.js";
import type { Mount, Profile } from "./sandbox.js";

interface Failure {
  readonly command: string;
  readonly output: string;
  readonly mounts: readonly Mount[];
  readonly profile: Profile;
  /** The ports inside that lead to the user's own servers, or to the proxy. */
  readonly heldPorts: ReadonlySet<number>;
}

const OR_OUTSIDE = "or run it with outside_sandbox, which needs approval";

const REFUSED =
  /permission denied|EACCES|read-only file system|EROFS|resource busy|EBUSY|not permitted|EPERM/i;
const MISSING = /no such file|ENOENT|not found|cannot find|does not exist|can't open/i;
const NO_ROUTE =
  /resolve host|name resolution|name or service not known|EAI_AGAIN|ENOTFOUND|ENETUNREACH|network is unreachable/i;
const NO_SERVER = /connection refused|ECONNREFUSED|couldn't connect|failed to connect/i;

/** Programs that need something of the user's, by what they say when it is missing. */
const NEEDS: readonly (readonly [RegExp, string])[] = [
  [
    /docker\.sock|docker daemon|podman\.sock/i,
    "the Docker daemon. Ask the user for sandbox.allow_unix_sockets, with its socket in sandbox.writable",
  ],
  [/gh auth login|GH_TOKEN/, "gh's login. Ask the user to name GH_TOKEN in tools.shell.pass_env"],
  [
    /^ssh: |\(publickey|host key verification|cannot run ssh/im,
    'SSH and its keys. Ask the user for sandbox.network = "open", with ~/.ssh in sandbox.readable',
  ],
  [
    /\bE40[13]\b|ENEEDAUTH|ERR_PNPM_FETCH_40[13]/,
    "the user's npm login. Ask the user to add ~/.npmrc to sandbox.readable",
  ],
  [
    /could not read Username|Authentication failed for/,
    "git's credentials. Ask the user to name a token in tools.shell.pass_env",
  ],
];

/** A guess, from what a failed command printed, at how the sandbox caused that. */
export function explainFailure(failure: Failure): string | undefined {
  const need = NEEDS.find(([pattern]) => pattern.test(failure.output))?.[1];
  if (need) return `the sandbox keeps commands from ${need}, ${OR_OUTSIDE}.`;
  return (
    aboutPrograms(failure) ??
    aboutRepository(failure) ??
    aboutFiles(failure) ??
    aboutNetwork(failure)
  );
}

const isShown = (mounts: readonly Mount[], path: string): boolean =>
  /^(read|write)$/.test(mountAt(mounts, path)?.access ?? "");

function aboutPrograms({
  output,
  profile: { network, allowUnixSockets },
}: Failure): string | undefined {
  if (
    /No usable sandbox|Failed to move to new namespace|root without --no-sandbox|SUID sandbox helper/.test(
      output,
    )
  )
    return "Chromium cannot start its own sandbox inside this one. Give it --no-sandbox.";
  if (
    network === "open" &&
    !allowUnixSockets &&
    /listen EPERM|connect EPERM|(socket|AF_UNIX).*not permitted|_socket\.socket/is.test(output)
  )
    return `with sandbox.network = "open", commands have no Unix sockets. Ask the user for sandbox.allow_unix_sockets, ${OR_OUTSIDE}.`;
  if (
    /(unable to (unlink|create file)|failed to remove|cannot rename).*\byantra\.toml/.test(output)
  )
    return `git tracks yantra.toml, or was told to remove it, and commands cannot change Yantra's settings. The other files are not affected. To switch to a commit where it differs, ask the user to run that command, ${OR_OUTSIDE}.`;
  return undefined;
}

function aboutRepository({
  output,
  mounts,
  profile: { workspaceDir },
}: Failure): string | undefined {
  if (!/not a git repository|alternate|bad object|object directory/i.test(output)) return undefined;
  const { top, gitDir } = findRepository(workspaceDir) ?? {};
  if (!gitDir || top !== workspaceDir) return undefined;
  if (!isShown(mounts, gitDir))
    return `the repository is at ${JSON.stringify(gitDir)}, which the sandbox does not show. Ask the user to add that to sandbox.writable, ${OR_OUTSIDE}.`;
  const lender = readRegularFile(join(gitDir, "objects/info/alternates"), 65_536)
    ?.toString()
    .split("\n")
    .filter(Boolean)
    .map((line) => resolve(gitDir, "objects", line))
    .find((path) => !isShown(mounts, path));
  return (
    lender &&
    `the repository borrows its objects from ${JSON.stringify(lender)}, which the sandbox does not show. Ask the user to add that to sandbox.readable, ${OR_OUTSIDE}.`
  );
}

function aboutFiles({ output, mounts, profile: { workspaceDir } }: Failure): string | undefined {
  const lines = output.split("\n").filter((line) => line.length < 1000);
  /** Each word of the lines that complain, taken for a path. */
  const pathsIn = (complaint: RegExp): string[] =>
    lines
      .filter((line) => complaint.test(line))
      .flatMap((line) => line.match(/[^\s'"`:,;()‘’<>|]+/g) ?? [])
      .slice(0, 500)
      .map((word) => resolve(workspaceDir, expandHome(word)));
  const mountOf = (path: string): Mount | undefined => mountAt(mounts, path);

  const refused = [
    ...pathsIn(REFUSED),
    ...pathsIn(NO_SERVER).filter((path) => mountOf(path)?.isWatched),
  ];
  const restricted = refused.map(mountOf).find((mount) => mount?.why);
  if (restricted) {
    const verb = restricted.access === "none" ? "hides" : "does not let commands change";
    const forGit = /unable to index|cannot hash/.test(output)
      ? " Have git pass over it, as in `git add -- . ':!PATH'`."
      : "";
    return `the sandbox ${verb} ${JSON.stringify(restricted.path)} (${restricted.why}).${forGit} Do without it, ${OR_OUTSIDE}.`;
  }
  if (/cross-device link|EXDEV/i.test(output)) {
    return "in the sandbox, a folder that holds a path in [policy.paths] is a mount of its own. Use mv, which copies.";
  }
  if (/read-only file system|EROFS/i.test(output)) {
    return `the sandbox lets commands write only the workspace, /tmp and a private home. Ask the user to add the folder to sandbox.writable, ${OR_OUTSIDE}.`;
  }
  // Whether such a path exists outside is not for a command to learn, so only its start is looked at.
  const isUsers = (path: string): boolean =>
    /^(empty|none|)$/.test(mountOf(path)?.access ?? "") &&
    !/^\/((dev|proc|sys|(var\/)?run\/dbus)\/|(tmp)?$)/.test(path) &&
    peek(
      path
        .split("/")
        .slice(0, isWithin("/tmp", path) ? 3 : 2)
        .join("/"),
    ) !== undefined;
  /** Where a link of the workspace leads. A venv's scripts all run the `python` beside them. */
  const linked = (path: string): string[] =>
    (isWithin(workspaceDir, path)
      ? [path, ...["python", "python3"].map((name) => join(dirname(path), name))]
      : []
    ).flatMap((link) => {
      const target = peek(link)?.isSymbolicLink() && linkTarget(link);
      return target ? resolve(dirname(link), target).replace(/\/bin\/python[\d.]*$/, "") : [];
    });
  const missing = pathsIn(MISSING);
  const unseen = [...missing.flatMap(linked), ...missing, ...refused].find(isUsers);
  return (
    unseen &&
    `the sandbox does not show the user's own ${JSON.stringify(unseen)}. Ask the user to add it to sandbox.readable or sandbox.writable, ${OR_OUTSIDE}.`
  );
}

function aboutNetwork({
  command,
  output,
  heldPorts,
  profile: { network },
}: Failure): string | undefined {
  if (network === "open") return undefined;
  const held =
    /EADDRINUSE|address already in use/i.test(output) &&
    [...heldPorts].find((port) => (command + output).includes(String(port)));
  if (held)
    return `in the sandbox, port ${held} leads to the user's own server, since policy.hosts.allow_private names it. Use another port: web_fetch reaches your servers with no setting.`;
  if (NO_SERVER.test(output) && /localhost|127\.0\.0\.1|::1/.test(command + output)) {
    if (process.platform === "darwin" && network === "filtered") return undefined;
    if (process.platform === "darwin") return 'sandbox.network = "off" shuts loopback too.';
    return "the sandbox has a loopback of its own. To reach a server of the user's, ask them to add its host and port to policy.hosts.allow_private.";
  }
  if (!NO_ROUTE.test(output) && !NO_SERVER.test(output)) return undefined;
  return network === "off"
    ? 'the sandbox has no network (sandbox.network = "off").'
    : `the sandbox's only way out is the proxy in HTTPS_PROXY, which this program did not use. Ask the user for sandbox.network = "open", ${OR_OUTSIDE}.`;
}
