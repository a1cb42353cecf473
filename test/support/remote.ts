import { createRemoteRegistry } from "@yantra/client";
import { onTestFinished } from "vitest";
import { TOKEN, withServer } from "./http.js";

/** A server in this process, and a remote registry on it. `client` has that registry's options. */
export async function withRemote(files = {}, config = {}, { client = {}, ...options } = {}) {
  const server = await withServer(files, config, options);
  const warnings = [];
  const registry = await createRemoteRegistry({
    url: server.url,
    token: TOKEN,
    onWarning: (message) => warnings.push(message),
    ...client,
  });
  onTestFinished(registry.close);
  return { ...server, registry, warnings };
}
