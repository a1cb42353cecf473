import { cpSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKOUT } from "#support/cli";
import { writeFiles } from "#support/folders";
import { blocksOf } from "#support/pages";
import { runPage } from "#support/run-page";
import { serve } from "#support/servers";
import { compile } from "#support/snippets";

const env = { npm_config_offline: "true", npm_config_update_notifier: "false" };

/** The pages' API, on loopback. */
async function ticketsApi() {
  const { url, host } = await serve(({ url, headers }, response) =>
    url === "/tickets/7" && headers.authorization === "Bearer made-up-token"
      ? response.end(JSON.stringify({ title: "The printer is on fire", state: "open" }))
      : response.writeHead(401).end(),
  );
  return { "https://tickets.example.com": url, "tickets.example.com:443": host };
}

/** Core is copied, since `npm pack` puts it in the tarball. */
function installYantra(folder) {
  for (const part of ["package.json", "dist"])
    cpSync(`${CHECKOUT}packages/core/${part}`, `${folder}/node_modules/@yantra/core/${part}`, {
      recursive: true,
    });
  symlinkSync(`${CHECKOUT}packages/testing`, `${folder}/node_modules/@yantra/testing`);
}

test("Write a tool", { timeout: 600_000 }, async () => {
  const before = { "npm test": ({ folder }) => installYantra(folder()) };
  await runPage("docs/guides/write-a-tool.md", { env, swap: await ticketsApi(), before });
});

test("Use plugins, with the plugin that the other guide builds", { timeout: 600_000 }, async () => {
  const { code } = blocksOf("docs/guides/write-a-tool.md").find(
    ({ marks }) => marks.file === "src/index.ts",
  );
  async function pack({ home, sh }) {
    const folder = `${home}/tickets`;
    const manifest = {
      name: "yantra-plugin-tickets",
      version: "0.1.0",
      type: "module",
      dependencies: { "@yantra/core": "*" },
      bundleDependencies: ["@yantra/core"],
    };
    writeFiles(folder, { "package.json": JSON.stringify(manifest) });
    installYantra(folder);
    expect(compile(folder, [{ name: "index", code }])).toBe("");
    await sh(`npm pack ${folder}`);
  }
  await runPage("docs/guides/plugins.md", {
    env,
    swap: await ticketsApi(),
    before: { "yantra plugin add": pack },
  });
});
