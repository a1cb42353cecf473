import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { overMcp, project, root, run, scratch } from "./scratch.js";

/** @returns {Promise<{ url: string, stop(): void }>} An empty registry on loopback, which anybody may publish to. */
async function startVerdaccio() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const listen = `127.0.0.1:${Object(probe.address()).port}`;
  await new Promise((resolve) => probe.close(resolve));

  const config = join(scratch, "verdaccio.json");
  const packages = { "**": { access: "$all", publish: "$all" } };
  writeFileSync(
    config,
    JSON.stringify({
      storage: join(scratch, "storage"),
      packages,
      max_body_size: "50mb",
      web: { enable: false },
    }),
  );
  const bin = join(root, "test/checkers/node_modules/verdaccio/bin/verdaccio");
  const server = spawn(process.execPath, [bin, "--config", config, "--listen", listen], {
    stdio: "ignore",
  });
  const url = `http://${listen}/`;
  while (!(await fetch(`${url}-/ping`).catch(() => undefined))) {
    assert.equal(
      server.exitCode,
      null,
      "verdaccio did not start. `npm run check:packages` installs it.",
    );
    await setTimeout(200);
  }
  return { url, stop: () => void server.kill() };
}

/**
 * Rehearses a release: changesets publishes a copy of this checkout to a registry on loopback, and a
 * plugin is written against what can be installed from there by name.
 * @returns {Promise<void>}
 */
export async function checkRegistryRoad() {
  const { url, stop } = await startVerdaccio();
  // Only our scope goes there.
  const npmrc = `@yantra:registry=${url}\n${url.replace("http:", "")}:_authToken=none\n`;
  try {
    const release = join(scratch, "release");
    run(scratch, "cp", "-a", root, release);
    run(release, "git", "checkout", "-B", "main");
    run(release, "npx", "changeset", "version");
    run(release, "npm", "run", "build");
    writeFileSync(join(release, ".npmrc"), `registry=${url}\n${npmrc}`);
    const published = run(
      release,
      "env",
      `npm_config_registry=${url}`,
      "npx",
      "changeset",
      "publish",
      "--no-git-tag",
    );
    assert.match(published, /@yantra\/cli@[\d.]+/);

    const user = project("by-name");
    writeFileSync(join(user, ".npmrc"), npmrc);
    // Without SQLite, whose compiling the other roads have tried.
    run(user, "npm", "install", "--ignore-scripts", "@yantra/cli", "@yantra/server");
    assert(existsSync(join(user, "node_modules/@yantra/runtime/LICENSE")));
    run(user, process.execPath, "--input-type=module", "--eval", 'import "@yantra/server";');
    const yantra = join(user, "node_modules/.bin/yantra");
    run(user, yantra, "plugin", "new", "demo");
    const plugin = join(user, "demo");
    writeFileSync(join(plugin, ".npmrc"), npmrc);
    run(plugin, "npm", "install");
    assert.match(run(plugin, "npm", "test"), /pass 2\b/);
    writeFileSync(join(user, "yantra.toml"), 'plugins = ["./demo"]\nmemory.enabled = false\n');
    run(user, yantra, "trust");
    await overMcp(yantra, user, async (call) =>
      assert.equal(await call("demo_count", { path: "LICENSE" }), "1 words"),
    );
    console.log(
      "ok: published with changesets, installed by name, and a plugin written against that",
    );
  } finally {
    stop();
  }
}
