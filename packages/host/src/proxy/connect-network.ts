import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import type { Environment } from "@yantra/process/internal";
import type { Loopback, Network } from "@yantra/sandbox/internal";
import { isLoopback } from "../net/proxy.js";
import type { Machine } from "../processes/machine.js";
import { dial, type Route } from "./dial.js";
import type { Gates } from "./gates.js";
import { createProxyServer, join } from "./proxy-server.js";

interface Parts {
  readonly gates: Gates;
  readonly machine: Machine;
  readonly privateHosts: readonly string[];
}

/** Opens the proxy and the permitted ports on a sandbox's loopback, and publishes its own. */
export async function connectNetwork(
  loopback: Loopback,
  { gates, machine, privateHosts }: Parts,
): Promise<Network> {
  const {
    proxy,
    noProxy = [],
    sandbox: { network = "filtered", publishPorts = [] } = {},
  } = machine.options;
  const listeners: { close(): void }[] = [];
  const sockets = new Set<Socket>();
  const track = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  };
  const relay =
    (reach: (client: Socket) => Promise<Socket>) =>
    (client: Socket): void => {
      track(client).allowHalfOpen = true;
      reach(client).then(
        (server) => join(client, track(server)),
        () => client.destroy(),
      );
    };
  const trouble =
    (what: string) =>
    ({ message }: Error): void =>
      machine.warn(`${what}: ${message}`);

  for (const port of loopback.isPrivate ? publishPorts : []) {
    const server = createServer(relay(() => loopback.connect(port))).unref();
    listeners.push(server);
    await once(server.listen(port, "127.0.0.1"), "listening").catch(
      trouble("A port in sandbox.publish_ports cannot be opened"),
    );
  }

  let env: Environment = {};
  if (network === "filtered") {
    const routeOf = (client: Socket, inside?: Route["inside"]): Route => ({
      permit: gates.permitFor(client),
      proxy,
      noProxy,
      inside,
    });
    const entries = loopback.isPrivate ? privateHosts.flatMap(loopbackEntry) : [];
    for (const [port, host] of new Map(
      entries.flatMap(({ host, port }) => (port ? [[port, host] as const] : [])),
    )) {
      if (publishPorts.includes(port)) continue;
      const reach = async (client: Socket): Promise<Socket> =>
        (await dial(new URL(`http://${host}:${port}`), "CONNECT", routeOf(client))).socket;
      await loopback
        .listen(port, relay(reach))
        .then((it) => listeners.push(it), trouble(`The sandbox cannot reach port ${port}`));
    }
    const server = createProxyServer((client) =>
      routeOf(client, loopback.isPrivate ? loopback.connect : undefined),
    );
    const entrance = await loopback.listen(0, (socket) => {
      track(socket).allowHalfOpen = true;
      server.emit("connection", socket);
    });
    listeners.push(entrance);
    // An entry with no port cannot be listened for, so loopback then goes through the proxy too.
    env = proxyVariables(
      entrance.port,
      entries.every(({ port }) => port),
    );
  }

  return {
    env,
    close(): void {
      for (const listener of listeners) listener.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

function loopbackEntry(entry: string): { host: string; port: number | undefined } | [] {
  const [, name = "", port] =
    /^(.*?)(?::(\d+))?$/.exec(entry === "::1" ? "[::1]" : entry.toLowerCase()) ?? [];
  const host = name === "*" ? "localhost" : name;
  return isLoopback(host) && !host.includes("*")
    ? { host, port: port ? Number(port) : undefined }
    : [];
}

function proxyVariables(port: number, isLoopbackDirect: boolean): Environment {
  const url = `http://127.0.0.1:${port}`;
  const values = {
    http_proxy: url,
    https_proxy: url,
    all_proxy: undefined,
    no_proxy: isLoopbackDirect ? "localhost,127.0.0.1,::1,0.0.0.0" : "",
  };
  const upper = Object.entries(values).map(([name, value]) => [name.toUpperCase(), value]);
  return { ...values, ...Object.fromEntries(upper), NODE_USE_ENV_PROXY: "1" };
}
