import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKOUT } from "#support/cli";
import { makeFolders } from "#support/folders";
import { calling, withModel } from "#support/model";
import { runPage } from "#support/run-page";
import { needProgram, needSandbox } from "#support/sandbox";
import { serve } from "#support/servers";

/** What a page needs to run `yantra serve` and call it. Gives the `swap` that moves it to a free port. */
async function serverSwap(context) {
  for (const program of ["curl", "jq", "openssl"]) needProgram(context, program);
  await needSandbox(context);
  const spare = await serve();
  await spare.close();
  return { "127.0.0.1:7700": spare.host };
}

test("the server's guide, whose MCP settings reach the server", async (context) => {
  const { ws, sh } = await runPage("docs/guides/server.md", {
    files: { "README.md": "# My project\n" },
    swap: await serverSwap(context),
  });

  const token = await sh('printf %s "$YANTRA_TOKEN"');
  const settings = readFileSync(`${ws}/mcp.json`, "utf8").replace("YOUR_TOKEN", token);
  const { url, headers } = JSON.parse(settings).mcpServers.yantra;
  const clientInfo = { name: "reader", version: "1" };
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo };
  const response = await fetch(url, {
    method: "POST",
    headers: {
      ...headers,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params }),
  });
  expect(await response.text()).toContain('"serverInfo"');
}, 180_000);

test("the guide to jobs", async (context) => {
  await runPage("docs/guides/jobs.md", { swap: await serverSwap(context) });
}, 180_000);

test("the operator's reference", async (context) => {
  await runPage("docs/reference/operator.md", { swap: await serverSwap(context) });
}, 180_000);

test("the client's guide", async (context) => {
  const model = await withModel([
    calling(["read_file", { path: "LICENSE" }]),
    "It permits any use, as long as you keep the copyright notice.",
  ]);
  await runPage("docs/guides/remote.md", {
    files: { LICENSE: "MIT License\n" },
    env: { ANTHROPIC_API_KEY: "k", ANTHROPIC_BASE_URL: `${model.url}/v1` },
    swap: await serverSwap(context),
  });
  expect(model.requests[0].body).not.toContain('"name":"write_file"');
  expect(model.requests[1].body).toContain("1\\tMIT License");
}, 180_000);

// They note their arguments. `podman exec` runs its command with the variables that `podman run` was given.
const STAND_INS = `
podman() {
  echo "podman $*" >> ~/commands
  if [ "$1" = run ]; then grep -oP '(?<=--env )\\w+=\\S+' <<< "$*" > ~/container.env; fi
  if [ "$1" = exec ]; then env $(cat ~/container.env) "\${@:3}"; fi
}
kubectl() { echo "kubectl $*" >> ~/commands; }
"$(basename "$0")" "$@"
`;

test("the commands for deploying agree with the image and the manifests", async (context) => {
  needProgram(context, "openssl");
  await needSandbox(context);
  const script = `#!/bin/bash${STAND_INS}`;
  const { ws: bin } = makeFolders({ podman: script, kubectl: script });
  const { home } = await runPage("docs/guides/deploy.md", {
    env: { DATABASE_URL: "postgres://db/yantra" },
    before: { "podman build": ({ sh }) => sh(`chmod +x ${bin}/*; export PATH=${bin}:$PATH`) },
  });

  const commands = readFileSync(`${home}/commands`, "utf8");
  const image = readFileSync(`${CHECKOUT}Containerfile`, "utf8");
  expect(image).toContain(`\nEXPOSE ${/--publish \S+:(\d+) /.exec(commands)[1]}\n`);
  expect(image).toContain(`\nVOLUME ${/--volume \w+:(\S+)/.exec(commands)[1]}\n`);

  const folder = CHECKOUT + /kubectl apply -k (\S+)/.exec(commands)[1];
  expect(existsSync(`${folder}/kustomization.yaml`)).toBe(true);
  const [, secret] = /secretRef:\s+name: (\S+)/.exec(readFileSync(`${folder}/kubernetes.yaml`));
  expect(commands).toContain(`kubectl create secret generic ${secret} `);
  const [, database] = /url_env = "(\w+)"/.exec(readFileSync(`${folder}/config.toml`));
  expect(commands.match(/(?<=--from-literal=)\w+(?==\S)/g)).toEqual([
    database,
    "YANTRA_TOKEN",
    "YANTRA_ADMIN_TOKEN",
  ]);
}, 180_000);
