import type { ServerResponse } from "node:http";
import { chooseStateDir } from "@yantra/config";
import type { Operator } from "@yantra/core";
import type { Caller } from "../caller.js";
import { draining, HttpError } from "../http-error.js";
import { configForJob, eraseJobMemories } from "./job-settings.js";
import { checkedId, createJobStore, idClaimedBy, type JobStore } from "./job-store.js";
import { type JobOptions, type OpenJob, openJob } from "./open-job.js";
import { createOpenJobs } from "./open-jobs.js";

/** The workspaces that the operator makes for jobs. Each stays open while `outgoing` does. */
export interface Jobs extends Pick<JobStore, "list" | "create" | "idOf"> {
  /** Throws a 404 unless there is such a job. */
  remove(id: string): Promise<void>;
  /** For a token that `idOf` has accepted. Undefined if the job has been deleted since. */
  callerWith(token: string, outgoing: ServerResponse): Promise<Caller | undefined>;
  operatorOf(id: string, outgoing: ServerResponse): Promise<Operator>;
  /** Of the jobs that have a call under way. */
  busyOperators(): Promise<Operator[]>;
  countOpen(): number;
  /** Resolves when no call is under way. From now on, no job is made or opened. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

const WAIT_FOR_ROOM_MS = 30_000;
const MAX_REMEMBERED_WARNINGS = 1000;

export const noSuchJob = (id: string): HttpError =>
  new HttpError(404, `There is no workspace ${JSON.stringify(id)} on this server.`);

/** `main` has the server's own workspace and settings. */
export function createJobs(main: JobOptions, adminToken: string): Jobs {
  const { config, workspace } = main;
  const { max_open_jobs: max, session_idle_secs } = config.settings.server;
  let isDraining = false;

  // Each job has the same to say of this machine, each time that it is opened.
  const said = new Set<string>();
  function onWarning(message: string): void {
    if (said.size > MAX_REMEMBERED_WARNINGS) said.clear();
    if (!said.has(message)) main.onWarning?.(message);
    said.add(message);
  }

  const open = createOpenJobs<OpenJob>({
    max,
    idleMs: session_idle_secs * 1000,
    patienceMs: WAIT_FOR_ROOM_MS,
    onError: ({ message }) => onWarning(`A job could not be closed: ${message}`),
    async open(id, hold) {
      if (isDraining) throw draining();
      if (!store.has(id)) throw noSuchJob(id);
      const own = { workspace: store.folderOf(id), config: configForJob(config, id), onWarning };
      return openJob({ ...main, ...own, draft: undefined }, hold);
    },
  });
  const store = createJobStore({
    workspace,
    stateDir: chooseStateDir(main.stateDir),
    adminToken,
    stop: open.close,
    eraseElsewhere: (id) =>
      eraseJobMemories(config, id).catch(({ message }: Error) => {
        const problem = `The files and the token of ${id} are gone, but not its memories. ${message}`;
        throw new HttpError(503, problem, { code: "unavailable" });
      }),
  });
  const resumed = store.finishRemovals((id, { message }) =>
    onWarning(`The job ${id} is not yet wholly deleted: ${message}`),
  );

  async function use(id: string, outgoing: ServerResponse): Promise<OpenJob> {
    const { job, release } = await open.use(id);
    job.serve(outgoing, release);
    return job;
  }
  const opened = async (): Promise<OpenJob[]> =>
    (await Promise.allSettled(open.all())).flatMap((it) => ("value" in it ? it.value : []));

  return {
    list: store.list,
    idOf: store.idOf,
    create: (id) => (isDraining ? Promise.reject(draining()) : store.create(id)),
    async remove(id): Promise<void> {
      if (!(await store.remove(id))) throw noSuchJob(id);
    },
    async callerWith(token, outgoing): Promise<Caller | undefined> {
      const { caller } = await use(idClaimedBy(token) ?? "", outgoing);
      // While this waited, the id may have gone to a new job.
      return store.idOf(token) === undefined ? undefined : caller;
    },
    async operatorOf(id, outgoing): Promise<Operator> {
      if (!store.has(checkedId(id))) throw noSuchJob(id);
      return (await use(id, outgoing)).operator;
    },
    busyOperators: async () =>
      (await opened()).flatMap(({ caller, operator }) => (caller.tenant.isBusy() ? operator : [])),
    countOpen: () => open.all().length,
    async drain(): Promise<void> {
      isDraining = true;
      await Promise.all((await opened()).map(({ caller }) => caller.tenant.drain()));
    },
    async close(): Promise<void> {
      isDraining = true;
      await Promise.all([open.closeAll(), resumed]);
    },
  };
}
