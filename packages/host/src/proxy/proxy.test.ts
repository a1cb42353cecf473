import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeFiles } from "#support/folders";
import { needProgram, withSandbox } from "#support/sandbox";
import { serve } from "#support/servers";
import { plainTool } from "#support/tools";

// No name is really looked up: each is taken to be on loopback.
vi.mock("node:dns/promises", () => ({ lookup: async () => [{ address: "127.0.0.1", family: 4 }] }));

async function withNetwork(context, hosts, more = {}, options = {}) {
  needProgram(context, "curl");
  return withSandbox(context, {}, { ...more, policy: { ...more.policy, hosts } }, options);
}

test("a permitted host is reached through the proxy, by request or by tunnel", async (context) => {
  const { port, seen } = await serve();
  const { stdout } = await withNetwork(context, { allow_private: [`app.test:${port}`] });
  const url = `http://app.test:${port}/a?b`;
  expect(
    await stdout(
      `curl -s -d data -H 'Host: other.test' ${url}; curl -s --proxytunnel ${url}; echo`,
    ),
  ).toBe("okok\n");
  expect(seen.requests[0]).toMatchObject({
    method: "POST",
    url: "/a?b",
    body: "data",
    headers: { host: `app.test:${port}` },
  });
});

test.for([
  ["http://denied.test:PORT", "policy.hosts.deny"],
  ["--proxytunnel http://looks-public.test:PORT", "policy.hosts.allow_private"],
  ["--noproxy '' http://127.0.0.1:PORT", "policy.hosts.allow_private"],
  ["http://127.0.0.1:PORT", "policy.hosts.allow_private"],
  ["http://asked.test:PORT", "needs approval"],
])("curl %s gets no connection, and a note", async ([args, setting], context) => {
  const { port, seen } = await serve();
  const { run } = await withNetwork(context, { deny: ["denied.test"], ask: ["asked.test"] });
  const output = await run(`curl -fsS ${args.replace("PORT", port)}`);
  expect(/^note: .*/m.exec(output)?.[0]).toContain(setting);
  expect(seen.connections).toBe(0);
});

test("a host that needs approval is asked about once in a command", async (context) => {
  const { port } = await serve();
  const approve = vi.fn(() => true);
  const hosts = { ask: ["asked.test"], allow_private: ["asked.test"] };
  const { stdout } = await withNetwork(context, hosts, {}, { approve });
  expect(await stdout(`curl -s http://asked.test:${port}/{a,b}; echo`)).toBe("okok\n");
  expect(approve.mock.calls).toMatchObject([[{ preview: `GET http://asked.test:${port}/a` }]]);
});

test.for(["127.0.0.1:PORT", "127.0.0.1"])(
  "the entry %s opens the user's loopback",
  async (entry, context) => {
    const { port, url } = await serve();
    const { stdout } = await withNetwork(context, { allow_private: [entry.replace("PORT", port)] });
    expect(await stdout(`curl -s ${url}; echo`)).toBe("ok\n");
  },
);

test("with the network off, not even a permitted port is there, and open has them all", async (context) => {
  const { host, url, seen } = await serve();
  const off = await withNetwork(
    context,
    { allow_private: [host] },
    { sandbox: { network: "off" } },
  );
  expect(await off.run(`curl -s ${url}`)).toMatch(/^exit_code: 7/);
  expect(seen.connections).toBe(0);
  const open = await withNetwork(context, {}, { sandbox: { network: "open" } });
  expect(await open.stdout(`curl -s ${url}; echo`)).toBe("ok\n");
});

test("the company's proxy is used for commands too", async (context) => {
  const company = await serve();
  const { stdout } = await withNetwork(context, {}, { tools: { web: { proxy: company.url } } });
  expect(await stdout("curl -s http://site.test/x; echo")).toBe("ok\n");
  expect(company.seen.requests[0].url).toBe("http://site.test/x");
});

test("a dev server answers later commands of its session, and the user at a published port", async (context) => {
  const spare = await serve();
  await spare.close();
  const settings = {
    sandbox: { publish_ports: [spare.port] },
    policy: { paths: { deny: [".env"] } },
  };
  const { ws, registry, run, stdout, output } = await withNetwork(context, {}, settings, {
    onWarning() {},
  });
  const server = `require("http").createServer((_, r) => r.end("dev\\n")).listen(${spare.port}, () => console.log("up"))`;
  await run(`touch /tmp/shared; node -e '${server}'`, { background: true });
  expect(await output("shell_process", { action: "read", id: "p1", wait_secs: 20 })).toContain(
    "up",
  );
  const command = `curl -s ${spare.url} && ls /tmp/shared`;
  expect(await stdout(command)).toBe("dev\n/tmp/shared\n");
  // New mounts do not part it from the commands that follow.
  writeFiles(ws, { ".env": "" });
  expect(await stdout(command)).toBe("dev\n/tmp/shared\n");
  expect(await (await fetch(spare.url)).text()).toBe("dev\n");
  expect(
    (await registry.execute("shell_exec", { command }, { sessionId: "other" })).output,
  ).toMatch(/^exit_code: 7/);
});

test.for([false, true])(
  "a Unix socket in the workspace can be used only if allowed: %s",
  async (isAllowed, context) => {
    const { ws, run } = await withSandbox(
      context,
      {},
      { sandbox: { allow_unix_sockets: isAllowed } },
    );
    const server = createServer((socket) => socket.end("reached"));
    await once(server.listen(`${ws}/s`), "listening");
    onTestFinished(() => server.close());
    expect(await run(`node -e 'require("net").connect("s").pipe(process.stdout)'`)).toContain(
      isAllowed ? "reached" : "sandbox.allow_unix_sockets",
    );
  },
);

test.for(["strict", "lax"])(
  "a %s tool's background command is judged as its own, beside another's command",
  async (first, context) => {
    const { port, seen } = await serve();
    const tool = (name) =>
      plainTool(
        name,
        async ({ command, background }, { processes }) =>
          JSON.stringify(await processes[background ? "start" : "run"](command)),
        {
          effects: ({ command, background }) => [{ kind: "exec", command, background }],
        },
      );
    const policy = {
      checkExecution: ({ tool, effects }) =>
        tool.name === "strict" && effects[0].kind === "net"
          ? { verdict: "deny", rule: "mine", reason: "Not for this tool." }
          : undefined,
    };
    const { output } = await withNetwork(
      context,
      { allow_private: [`app.test:${port}`] },
      {},
      { tools: [tool("strict"), tool("lax")], policy },
    );
    const second = first === "strict" ? "lax" : "strict";
    const [get, until] = [
      (name) => `curl -s http://app.test:${port}/${name}`,
      (file) => `until [ -e ${file} ]; do sleep 0.05; done`,
    ];
    await output(first, {
      command: `${until("go")}; ${get(first)}; touch done; sleep 60`,
      background: true,
    });
    await output(second, { command: `touch go; ${until("done")}; ${get(second)}` });
    expect(seen.requests.map(({ url }) => url)).toEqual(["/lax"]);
  },
);
