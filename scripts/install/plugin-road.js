import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { overMcp, project, run, tarballsIn } from "./scratch.js";

/**
 * An author scaffolds, tests and packs a plugin, and a user adds and calls it.
 * @param {string} yantra An installed command, which has a copy of core in its bundle.
 * @param {string[]} ours The tarballs of @yantra/testing and of all that it needs.
 * @returns {Promise<void>}
 */
export async function checkPluginRoad(yantra, ours) {
  const author = project("author");
  run(author, yantra, "plugin", "new", "yantra-plugin-demo");
  const plugin = join(author, "yantra-plugin-demo");
  run(plugin, "npm", "install", "--no-save", ...ours);
  assert.match(run(plugin, "npm", "test"), /pass 2\b/);
  run(plugin, "npm", "pack");

  const user = project("plugin-user");
  assert.doesNotMatch(run(plugin, "tar", "-tf", ...tarballsIn(plugin)), /index\.test\./);
  assert.match(run(user, yantra, "plugin", "add", ...tarballsIn(plugin)), /tools: +demo_count/);
  assert.deepEqual(readdirSync(user).sort(), ["LICENSE", "package.json"]);
  writeFileSync(join(user, "yantra.toml"), 'plugin_options.demo.unit = "lines"\n');
  run(user, yantra, "trust");
  assert.equal(run(user, yantra, "call", "demo_count", "path=LICENSE"), "1 lines\n");
  await overMcp(yantra, user, async (call) => {
    assert.equal(await call("demo_count", { path: "LICENSE" }), "1 lines");
    await assert.rejects(call("demo_count", { path: "../author/LICENSE" }), /denied/);
  });
  run(user, yantra, "plugin", "remove", "yantra-plugin-demo");
  console.log("ok: a plugin, from its scaffold to a call over MCP");
}
