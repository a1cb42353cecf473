import type { Finding, Operator, OperatorEvent } from "@yantra/core";
import { type ConnectionOptions, connect, eventsIn, type Sending } from "./connection.js";

/** The operator routes of a server or a console. Each method rejects with a ServerError. */
export interface RemoteOperator extends Operator {
  /** What `yantra doctor` finds on the server's machine. */
  doctor(): Promise<Finding[]>;
  /** The jobs' workspaces on the one server that answers. */
  workspaces(): Promise<{ readonly id: string; readonly createdAt: string }[]>;
  /** Makes a job's workspace, and gives the token for its tools and files. */
  createWorkspace(id: string): Promise<{ readonly id: string; readonly token: string }>;
  /** Removes a job's files, state and token. */
  deleteWorkspace(id: string): Promise<void>;
  /** In Prometheus's text format. */
  metrics(): Promise<string>;
}

const part: (text: string) => string = encodeURIComponent;

/** `token` is the operator's, from `YANTRA_ADMIN_TOKEN`. Nothing is sent until a method is called. */
export function createRemoteOperator(options: ConnectionOptions): RemoteOperator {
  const sendToServer = connect(options);
  const send = (method: string, path: string, sending?: Sending): Promise<Response> =>
    sendToServer(method, `v1/admin/${path}`, sending);
  const ask = async <T>(...request: Parameters<typeof send>): Promise<T> =>
    (await send(...request)).json() as Promise<T>;
  const tell = async (...request: Parameters<typeof send>): Promise<void> =>
    void (await (await send(...request)).arrayBuffer());
  const about = (id: string): Sending => ({ headers: { "yantra-workspace": id } });

  return {
    drafts: {
      list: () => ask("GET", "drafts"),
      // A list of paths may be too long for a URL.
      diff: (name, { paths, ...query } = {}) =>
        paths
          ? ask("POST", `drafts/${part(name)}/diff`, { json: { paths, ...query } })
          : ask("GET", `drafts/${part(name)}/diff`, { query }),
      apply: (name, json = {}) => ask("POST", `drafts/${part(name)}/apply`, { json }),
      discard: (name, query) => tell("DELETE", `drafts/${part(name)}`, { query }),
    },
    status: () => ask("GET", "status"),
    calls: ({ sessionId, since, ...filter } = {}) =>
      ask("GET", "calls", {
        query: { ...filter, session: sessionId, since: since?.toISOString() },
      }),
    call: (id) => ask("GET", `calls/${part(id)}`),
    cancel: (id) => tell("POST", `calls/${part(id)}/cancel`),
    sessions: () => ask("GET", "sessions"),
    diff({ path, ignored, ...target }) {
      // A session's name may be "..", which no URL's path can hold.
      const [route, session] =
        "id" in target ? [`calls/${part(target.id)}/diff`] : ["diff", target.sessionId];
      return ask("GET", route, { query: { session, path, ignored } });
    },
    undo: (json = {}) => ask("POST", "undo", { json }),
    redo: (json = {}) => ask("POST", "redo", { json }),
    approvals: () => ask("GET", "approvals"),
    answer: (id, json) => tell("POST", `approvals/${part(id)}`, { json }),
    async *events(signal): AsyncGenerator<OperatorEvent> {
      try {
        for await (const { data } of eventsIn(await send("GET", "events", { signal })))
          yield JSON.parse(data);
      } catch (error) {
        if (!signal?.aborted) throw error;
      }
    },
    memories: (query) => ask("GET", "memory", { query }),
    memoryHistory: (query) => ask("GET", "memory/history", { query }),
    forgetMemory: (id) => tell("DELETE", `memory/${part(id)}`),
    restoreMemory: (id) => tell("POST", `memory/${part(id)}/restore`),
    doctor: () => ask("GET", "doctor"),
    workspaces: () => ask("GET", "workspaces"),
    createWorkspace: (id) => ask("PUT", `workspaces/${part(id)}`, about(id)),
    deleteWorkspace: (id) => tell("DELETE", `workspaces/${part(id)}`, about(id)),
    metrics: async () => (await send("GET", "metrics")).text(),
  };
}
