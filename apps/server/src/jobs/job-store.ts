// The jobs of one main workspace, on disk. A job exists from when its record is saved until the record is
// renamed, so a kill at any point leaves it either whole or marked for removal.
import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { allJobsDir, workspaceStateDir } from "@yantra/config";
import { findRepository, peek, removeTree, saveStateFile, withLock } from "@yantra/workspace";
import { HttpError } from "../http-error.js";
import { digestOf } from "../tokens.js";

interface JobRecord {
  readonly version: 1;
  readonly createdAt: string;
  /** With the operator's token, it makes the job's token. Alone, it opens nothing. */
  readonly salt: string;
  /** The SHA-256 of the job's token. */
  readonly digest: string;
}

export interface JobStore {
  list(): { readonly id: string; readonly createdAt: string }[];
  has(id: string): boolean;
  /** The job that this token opens, if it opens one. */
  idOf(token: string): string | undefined;
  /** The job's workspace, which is made if it is missing. */
  folderOf(id: string): string;
  /** For a job that exists, it changes nothing and gives the same token. */
  create(id: string): Promise<{ readonly token: string; readonly isNew: boolean }>;
  /** Resolves to whether there was such a job, or what a removal had left of one. */
  remove(id: string): Promise<boolean>;
  /** Goes on with each removal that a kill or a failure has cut short. */
  finishRemovals(onError: (id: string, error: Error) => void): Promise<void>;
}

export interface JobStoreOptions {
  /** The server's main workspace. */
  readonly workspace: string;
  readonly stateDir: string;
  readonly adminToken: string;
  /** Ends the job's work. It is called once the job's token opens nothing, and before any file is removed. */
  stop(id: string): Promise<void>;
  /** Erases what the job has beyond this machine's disk. */
  eraseElsewhere(id: string): Promise<void>;
}

const ID = /^[a-z0-9-]{1,64}$/;
const [LIVE, REMOVING] = [".json", ".removing"];

/** Throws a 400 for a malformed id. */
export function checkedId(id: string): string {
  if (ID.test(id)) return id;
  throw new HttpError(400, "A workspace's id is 1 to 64 lower-case letters, digits and hyphens.");
}

/** A job's token starts with the job's id, so that no index of tokens is needed. */
export function idClaimedBy(token: string): string | undefined {
  const id = /^job_([^_]+)_/.exec(token)?.[1];
  return id !== undefined && ID.test(id) ? id : undefined;
}

/** `removeTree` holds up other requests, so it gets only what is left: folders that may not be written. */
const removeAll = (path: string): Promise<void> =>
  fs.promises.rm(path, { recursive: true, force: true }).catch(() => removeTree(path));

export function createJobStore(options: JobStoreOptions): JobStore {
  const { workspace, stateDir, adminToken, stop, eraseElsewhere } = options;
  const root = join(allJobsDir(stateDir), basename(workspaceStateDir(workspace)));
  const pathOf = (id: string, ending = ""): string => join(root, checkedId(id) + ending);
  const idsWith = (ending: string): string[] =>
    (peek(root) ? fs.readdirSync(root) : [])
      .flatMap((name) => (name.endsWith(ending) ? basename(name, ending) : []))
      .filter((id) => ID.test(id))
      .sort();

  function read(id: string): JobRecord | undefined {
    const file = pathOf(id, LIVE);
    if (!peek(file)) return undefined;
    const record: JobRecord = JSON.parse(fs.readFileSync(file, "utf8"));
    if (record.version !== 1) throw new Error(`${file} was written by a newer Yantra.`);
    return record;
  }

  function folderOf(id: string): string {
    fs.mkdirSync(pathOf(id), { recursive: true, mode: 0o700 });
    return pathOf(id);
  }

  function inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    return withLock({ folder: fs.statSync(root), name: checkedId(id) }, {}, work);
  }

  async function finishRemoval(id: string): Promise<boolean> {
    if (!peek(pathOf(id, REMOVING))) return false;
    await stop(id);
    await removeAll(pathOf(id));
    // Only now, since a symlink in place of the folder would lead to another workspace's state.
    await removeAll(workspaceStateDir(join(fs.realpathSync.native(root), id), stateDir));
    await eraseElsewhere(id);
    fs.rmSync(pathOf(id, REMOVING));
    return true;
  }

  function makeRoot(): void {
    fs.mkdirSync(root, { recursive: true, mode: 0o700 });
    // Where the state folder lies in a repository, every job would otherwise work in that repository.
    if (findRepository(fs.realpathSync.native(root))) fs.writeFileSync(join(root, ".git"), "");
  }

  async function create(id: string): Promise<{ token: string; isNew: boolean }> {
    await finishRemoval(id);
    const old = read(id);
    const { createdAt = new Date().toISOString(), salt = randomBytes(16).toString("hex") } =
      old ?? {};
    const token = `job_${id}_${createHmac("sha256", adminToken).update(salt).digest("base64url")}`;
    const record: JobRecord = {
      version: 1,
      createdAt,
      salt,
      digest: digestOf(token).toString("hex"),
    };
    if (record.digest !== old?.digest)
      await saveStateFile(pathOf(id, LIVE), JSON.stringify(record));
    folderOf(id);
    return { token, isNew: !old };
  }

  return {
    folderOf,
    has: (id) => read(id) !== undefined,
    list: () =>
      idsWith(LIVE).flatMap((id) => {
        const record = read(id);
        return record ? { id, createdAt: record.createdAt } : [];
      }),
    idOf(token): string | undefined {
      const id = idClaimedBy(token);
      const record = id === undefined ? undefined : read(id);
      const digest = digestOf(token);
      return record && timingSafeEqual(Buffer.from(record.digest, "hex"), digest) ? id : undefined;
    },
    async create(id) {
      checkedId(id);
      makeRoot();
      return inTurn(id, () => create(id));
    },
    async remove(id): Promise<boolean> {
      checkedId(id);
      if (!peek(root)) return false;
      return inTurn(id, () => {
        if (peek(pathOf(id, LIVE))) fs.renameSync(pathOf(id, LIVE), pathOf(id, REMOVING));
        return finishRemoval(id);
      });
    },
    async finishRemovals(onError): Promise<void> {
      for (const id of idsWith(REMOVING))
        await inTurn(id, () => finishRemoval(id)).catch((error) => onError(id, error));
    },
  };
}
