import { resolve } from "node:path";
import { expandHome, isWithin, peek } from "@yantra/workspace";
import type { Mount, Profile } from "./sandbox.js";

interface Failure {
  readonly command: string;
  readonly output: string;
  readonly mounts: readonly Mount[];
  readonly profile: Profile;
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
  [
    /listen EPERM|connect EPERM|(socket|AF_UNIX).*not permitted|_socket\.socket/is,
    "Unix sockets. Ask the user for sandbox.allow_unix_sockets",
  ],
];

/** A guess, from what a failed command printed, at how the sandbox caused that. */
export function explainFailure(failure: Failure): string | undefined {
  const need = NEEDS.find(([pattern]) => pattern.test(failure.output))?.[1];
  if (need) return `the sandbox keeps commands from ${need}, ${OR_OUTSIDE}.`;
  return aboutFiles(failure) ?? aboutNetwork(failure);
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
  const mountOf = (path: string): Mount | undefined =>
    mounts.findLast((it) => isWithin(it.path, path));

  const refused = pathsIn(REFUSED);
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
    !/^\/((dev|proc)\/|(tmp)?$)/.test(path) &&
    peek(
      path
        .split("/")
        .slice(0, isWithin("/tmp", path) ? 3 : 2)
        .join("/"),
    ) !== undefined;
  const unseen = [...pathsIn(MISSING), ...refused].find(isUsers);
  return (
    unseen &&
    `the sandbox does not show the user's own ${JSON.stringify(unseen)}. Ask the user to add it to sandbox.readable or sandbox.writable, ${OR_OUTSIDE}.`
  );
}

function aboutNetwork({ command, output, profile: { network } }: Failure): string | undefined {
  if (network === "open") return undefined;
  if (NO_SERVER.test(output) && /localhost|127\.0\.0\.1|::1/.test(command + output)) {
    return "the sandbox has a loopback of its own. To reach a server of the user's, ask them to add its host and port to policy.hosts.allow_private.";
  }
  if (!NO_ROUTE.test(output) && !NO_SERVER.test(output)) return undefined;
  return network === "off"
    ? 'the sandbox has no network (sandbox.network = "off").'
    : `the sandbox's only way out is the proxy in HTTPS_PROXY, which this program did not use. Ask the user for sandbox.network = "open", ${OR_OUTSIDE}.`;
}
