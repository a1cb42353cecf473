import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { BIN } from "./cli.js";
import { clientOf, TOKEN, withServer } from "./http.js";

const ADMIN_TOKEN = "the-operator's-token-for-jobs";

/** `clientOf`, with files. Each request has these headers. */
export function filesClientOf(url, token = TOKEN, own = {}) {
  const client = clientOf(url, token);
  const withOwn = (options) => ({ ...options, headers: { ...own, ...options?.headers } });
  const send = (path, options) => client.send(path, withOwn(options));
  const route = (path) => `/v1/files/${path.split("/").map(encodeURIComponent).join("/")}`;
  return {
    send,
    call: (name, input, options) => client.call(name, input, withOwn(options)),
    json: async (path, options) => (await send(path, options)).json(),
    get: (path, options) => send(route(path), options),
    put: (path, body, options) => send(route(path), { method: "PUT", body, ...options }),
  };
}

/** The operator's requests about jobs. `create` gives the job's own client. */
export function jobsAt(url) {
  const operatorOf = (id) => filesClientOf(url, ADMIN_TOKEN, id && { "yantra-workspace": id });
  const about = (method, id) => operatorOf(id).send(`/v1/admin/workspaces/${id}`, { method });
  const clientFor = (id, token) => ({
    ...filesClientOf(url, token, { "yantra-workspace": id }),
    ...{ id, token, operator: operatorOf(id) },
    folder: async () => (await operatorOf(id).json("/v1/admin/status")).workspace,
  });
  return {
    admin: operatorOf(),
    about,
    clientFor,
    ids: async () => (await operatorOf().json("/v1/admin/workspaces")).map(({ id }) => id),
    metrics: async () => (await operatorOf().send("/v1/admin/metrics")).text(),
    async create(id) {
      const response = await about("PUT", id);
      expect(response.ok).toBe(true);
      return clientFor(id, (await response.json()).token);
    },
  };
}

/** `withServer`, with an operator's token. */
export async function withJobs(files = {}, config = {}, options = {}) {
  const server = await withServer(files, config, { adminToken: ADMIN_TOKEN, ...options });
  return { ...server, ...filesClientOf(server.url), ...jobsAt(server.url) };
}

/** The built command with an operator's token, in the folders of `withCli`. */
export async function serveJobs({ ws, env }, { command = "serve", port = 0, variables } = {}) {
  const child = spawn(process.execPath, [BIN, command, "--listen", `127.0.0.1:${port}`], {
    cwd: ws,
    env: { ...env, YANTRA_TOKEN: TOKEN, YANTRA_ADMIN_TOKEN: ADMIN_TOKEN, ...variables },
  });
  const exited = once(child, "exit");
  onTestFinished(() => child.kill() && exited);
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const [first] = await Promise.race([once(child.stdout, "data"), exited]);
  const [url] = /http:\/\/[\d.:]+/.exec(first) ?? expect.fail(log);
  const kill = () => child.kill("SIGKILL") && exited;
  return { ...jobsAt(url), url, kill, log: () => log };
}
