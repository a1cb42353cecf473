import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { findProgram, searchFolders } from "@yantra/process/internal";
import { ownPath } from "@yantra/workspace/internal";
import { type Backend, NoSandbox } from "../backend.js";
import { openBubblewrap } from "./confiner.js";
import { keeperPrefix, launch, type Programs } from "./launch.js";
import { seccompFilter } from "./seccomp.js";

const PATIENCE_MS = 10_000;

export async function probeBubblewrap(workspaceDir: string): Promise<Backend> {
  const bwrap = findProgram("bwrap", workspaceDir);
  const nsenter = findProgram("nsenter", workspaceDir, [...searchFolders(), "/usr/bin"]);
  const filter = seccompFilter(false);
  if (!bwrap)
    throw new NoSandbox(
      "bwrap is not on PATH. Install the package bubblewrap, as with `apt install bubblewrap`.",
    );
  if (!nsenter) throw new NoSandbox("nsenter is not on PATH. Install the package util-linux.");
  if (!filter) throw new NoSandbox(`There is none for ${process.arch} processors.`);

  const [program = "", ...args] = [
    ...keeperPrefix(bwrap, { network: "off" }),
    "/bin/sh",
    "-c",
    "echo $$; read line",
  ];
  const holder = spawn(program, args, { env: {}, timeout: PATIENCE_MS }).on("error", () => {});
  holder.stdin.on("error", () => {});
  const complaint = text(holder.stderr);
  try {
    const [said] = await Promise.race([once(holder.stdout, "data"), complaint.then(() => [])]);
    let problem = Number(said) > 0 ? "" : await complaint;
    for (const canDisableUserns of Number(said) > 0 ? [true, false] : []) {
      const programs: Programs = { bwrap, nsenter, canDisableUserns };
      const mountArguments = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"];
      const argv = ["/bin/sh", "-c", "exit 42"];
      const box = launch({
        programs,
        keeper: { pid: Number(said), isPrivate: true },
        workspaceDir,
        filter,
        mountArguments,
        exposed: [],
        argv,
        env: {},
      });
      problem = await text(box.child.stderr);
      if ((await box.ended) !== 42) continue;
      return {
        name: "bubblewrap",
        pathInside: ownPath,
        keeperPrefix: (profile) => keeperPrefix(bwrap, profile),
        open: (profile, session) => openBubblewrap(programs, profile, session),
      };
    }
    throw new NoSandbox(
      `bubblewrap does not work here (${problem.trim().split("\n")[0] || "it gave no reason"}). It needs user ` +
        "namespaces: on Ubuntu 24.04 give bwrap an AppArmor profile that permits them, and in Docker " +
        "lift the default seccomp and AppArmor profiles.",
    );
  } finally {
    holder.stdin.end();
  }
}
