import { execFileSync, spawnSync } from "node:child_process";

const own = { uid: process.getuid(), gid: process.getgid() };
const NOBODY = { uid: 65534, gid: 65534 };
const asRoot = own.uid === 0 ? [] : ["sudo", "-n"];

const switchTo = ({ uid, gid }) => [
  "setpriv",
  `--reuid=${uid}`,
  `--regid=${gid}`,
  "--clear-groups",
];

/** One of the two runs the tests. The other is reached by putting `prefix` before a command. */
export const USERS = [
  { name: "root", uid: 0, gid: 0, prefix: asRoot },
  own.uid === 0
    ? { name: "an ordinary user", ...NOBODY, prefix: switchTo(NOBODY) }
    : { name: "an ordinary user", ...own, prefix: [] },
];

/** The program and arguments that run `command` as `user`, with these variables and no others. */
export function commandAs(user, env, command) {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const [program, ...args] = [...user.prefix, "env", "-i", ...variables, ...command];
  return [program, args];
}

export const canRun = (user, env, command) =>
  spawnSync(...commandAs(user, env, command), { cwd: "/" }).status === 0;

/** Makes `user` the owner of a folder while `work` runs. */
export async function lendFolder(folder, user, work) {
  const giveTo = ({ uid, gid }) => {
    const [program, ...args] = [...asRoot, "chown", "-hR", `${uid}:${gid}`, folder];
    if (user.uid !== own.uid) execFileSync(program, args);
  };
  giveTo(user);
  try {
    return await work();
  } finally {
    giveTo(own);
    // Go makes the folders of its cache read-only, and then they cannot be removed.
    execFileSync("chmod", ["-R", "u+rwX", folder]);
  }
}
