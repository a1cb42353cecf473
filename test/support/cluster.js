// A PostgreSQL server of one's own, on loopback and in a temporary folder.
import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const DEBIAN = "/usr/lib/postgresql";

/** The folder of the server's programs, if there is one. */
export const POSTGRES_BIN = [
  process.env.YANTRA_TEST_POSTGRES_BIN ?? "",
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => `${DEBIAN}/${version}/bin`) : []),
].find((folder) => folder && existsSync(join(folder, "initdb")));

/** @returns {Promise<{ url: string, start(): Promise<unknown>, stop(): Promise<unknown>, remove(): void }>} */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), "yantra-pg-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PGDATA: `${folder}/data`, LC_ALL: "C" } };
  /** @type {(program: string, ...args: string[]) => Promise<unknown>} */
  const run = (program, ...args) =>
    promisify(execFile)(`${POSTGRES_BIN}/${program}`, args, options);

  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = Object(probe.address());
  await new Promise((resolve) => probe.close(resolve));

  await run("initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-sync");
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = () => run("pg_ctl", "start", "--wait", "--log=log", `--options=${settings}`);
  await start();
  return {
    url: `postgres://test:hunter2@127.0.0.1:${port}/postgres`,
    start,
    stop: () => run("pg_ctl", "stop", "--wait", "--mode=fast"),
    remove() {
      spawnSync(`${POSTGRES_BIN}/pg_ctl`, ["stop", "--wait", "--mode=immediate"], options);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
