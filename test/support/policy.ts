import { posix } from "node:path";
import { createWorkspacePolicy } from "@yantra/policy";

/** The default policy's decision on one effect, in an imagined workspace /ws with these links. */
export function decide(effect, options = {}, { links = {}, shell = "bash" } = {}) {
  const resolvePath = (path) => {
    const named = posix.resolve("/ws", path);
    const link = Object.keys(links).find((it) => `${named}/`.startsWith(`${it}/`));
    const real = link ? links[link] + named.slice(link.length) : named;
    return { named, real, isFolder: path.endsWith("/") };
  };
  const request = { effects: [effect], workspaceDir: "/ws", shell, resolvePath };
  return createWorkspacePolicy(options).checkExecution(request);
}
