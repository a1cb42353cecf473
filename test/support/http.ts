import { startServer } from "@yantra/server";
import { onTestFinished } from "vitest";
import { makeFolders } from "./folders.js";

export const TOKEN = "a-token-for-the-tests";

/** Requests to a server. `call` gives the result. */
export function clientOf(url, token = TOKEN) {
  const send = (path, { session, body, headers, ...init } = {}) =>
    fetch(url + path, {
      method: body === undefined ? "GET" : "POST",
      body: body?.constructor === Object || Array.isArray(body) ? JSON.stringify(body) : body,
      headers: {
        authorization: `Bearer ${token}`,
        ...(session && { "yantra-session": session }),
        ...headers,
      },
      ...init,
    });
  return {
    send,
    call: async (name, body = {}, options = {}) =>
      (await send(`/v1/tools/${name}`, { body, ...options })).json(),
  };
}

/** A server in this process, on a temporary workspace, for one test. */
export async function withServer(files = {}, config = {}, options = {}) {
  const folders = makeFolders(files);
  const logger = { info() {}, warn() {}, error: console.error };
  const given = typeof config === "function" ? config(folders) : config;
  const server = await startServer({
    workspace: folders.ws,
    config: given,
    token: TOKEN,
    listen: "127.0.0.1:0",
    logger,
    ...options,
  });
  onTestFinished(() => Promise.all([server.close(), server.close()]));
  return { ...folders, ...server, ...clientOf(server.url) };
}
