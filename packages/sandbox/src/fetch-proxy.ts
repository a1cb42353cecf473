// Before version 22.21, Node's `fetch` ignores the proxy variables. A script that Node loads first mends that.
import { writeFileSync } from "node:fs";
import type { Socket } from "node:net";
import type { Environment } from "@yantra/process/internal";

const PRELOAD = "use-proxy.cjs";

/** Writes the script into `folder`, which commands find at `folderInside`. Returns what to add to a command's variables. */
export function writeFetchProxy(
  folder: string,
  folderInside: string,
): (env: Environment) => Environment {
  writeFileSync(`${folder}/${PRELOAD}`, `(${sendFetchThroughProxy})(require);\n`);
  const option = `--require=${JSON.stringify(`${folderInside}/${PRELOAD}`)}`;
  return ({ NODE_OPTIONS }) => ({
    NODE_OPTIONS: NODE_OPTIONS ? `${NODE_OPTIONS} ${option}` : option,
  });
}

/** The little of undici, which Node has built in, that is used here. */
interface Dispatcher {
  dispatch(request: { origin: string; path: string; headers: object }, handler: unknown): boolean;
}
type Connector = (
  target: { hostname: string; host: string; port: string; servername?: string },
  done: (error: Error | null, socket?: Socket) => void,
) => void;

/** Its source is run by each Node process in the sandbox, so it may use nothing outside itself. */
function sendFetchThroughProxy(load: NodeJS.Require): void {
  const plainFetch = globalThis.fetch;
  if (!plainFetch) return;
  if (process.allowedNodeEnvironmentFlags.has("--use-env-proxy")) {
    // This Node obeys NODE_USE_ENV_PROXY, and may warn of that at each start.
    const printers = process.listeners("warning");
    process.removeAllListeners("warning").on("warning", (warning: Error & { code?: string }) => {
      if (warning.code !== "UNDICI-EHPA") for (const print of printers) print(warning);
    });
    return;
  }
  const key = Symbol.for("undici.globalDispatcher.1");
  const globals = globalThis as unknown as Record<symbol, Dispatcher>;

  function createDispatcher(proxy: URL, direct: Dispatcher): Dispatcher {
    const Agent = direct.constructor as new (options: { connect: Connector }) => Dispatcher;
    const tunnels = new Agent({
      connect(target, done): void {
        const path = `${target.host.replace(/:\d+$/, "")}:${target.port || 443}`;
        load("node:http")
          .request(proxy, { method: "CONNECT", path, headers: { host: path }, agent: false })
          .once("error", done)
          .once("connect", (answer: { statusCode: number }, socket: Socket) => {
            if (answer.statusCode !== 200) {
              socket.destroy();
              return done(new Error(`The proxy answered ${answer.statusCode} for ${path}`));
            }
            const servername = load("node:net").isIP(target.hostname) ? undefined : target.hostname;
            const secure = load("node:tls").connect({ socket, host: target.hostname, servername });
            secure
              .once("error", done)
              .once("secureConnect", () => done(null, secure.off("error", done)));
          })
          .end();
      },
    });
    const own: Dispatcher = {
      dispatch(request, handler): boolean {
        const { protocol, host, hostname, origin } = new URL(request.origin);
        const exempt = (process.env.NO_PROXY ?? "").split(",");
        if (exempt.includes(hostname.replace(/^\[|\]$/g, "")))
          return direct.dispatch(request, handler);
        if (protocol === "https:") return tunnels.dispatch(request, handler);
        const headers = Array.isArray(request.headers)
          ? [...request.headers, "host", host]
          : { ...request.headers, host };
        return direct.dispatch(
          { ...request, origin: proxy.origin, path: origin + request.path, headers },
          handler,
        );
      },
    };
    return Object.setPrototypeOf(own, direct);
  }

  /** A program that has set up a dispatcher of its own, with a certificate or as a mock, keeps it. */
  function isAsNodeMadeIt(dispatcher: Dispatcher): boolean {
    const options = Object.getOwnPropertySymbols(dispatcher).find(
      ({ description }) => description === "options",
    );
    return (
      dispatcher.constructor.name === "Agent" &&
      options !== undefined &&
      !Object.values(Reflect.get(dispatcher, options)).some(Boolean)
    );
  }

  globalThis.fetch = function fetch(input, options = undefined): Promise<Response> {
    // Node loads undici when one of its classes is first used.
    const usual = globalThis.Response && globals[key];
    const proxy = process.env.HTTPS_PROXY ?? "";
    if (/^http:\/\/[\w.:]+\/?$/.test(proxy) && usual && isAsNodeMadeIt(usual))
      globals[key] = createDispatcher(new URL(proxy), usual);
    return plainFetch(input, options);
  };
}
