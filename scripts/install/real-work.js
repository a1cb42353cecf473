import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { overMcp, project, run } from "./scratch.js";

const TEST = `var test = require('tape');
test('binary', function (t) { t.equal(require('../')(['-n', '0b101']).n, 5); t.end(); });
`;

/**
 * Teaches minimist binary numbers over MCP, test first, and commits. Then breaks it, and undoes that.
 * @param {string} yantra
 * @returns {Promise<void>}
 */
export async function workOnRealProject(yantra) {
  const parent = project("real");
  run(parent, "npm", "install", "minimist@1.2.8", "tape@5");
  const folder = join(parent, "minimist");
  run(parent, "cp", "-R", "node_modules/minimist", folder);
  renameSync(join(parent, "node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, ".gitignore"), "node_modules\n");
  const setUp = [
    ["init"],
    ["config", "user.name", "Test"],
    ["config", "user.email", "test@example.com"],
    ["add", "."],
    ["commit", "-m", "Start"],
  ];
  for (const args of setUp) run(folder, "git", ...args);

  await overMcp(yantra, folder, async (call) => {
    const shell = (/** @type {string} */ command) => call("shell_exec", { command });
    const tests = "npx tape 'test/*.js'";
    assert.match(await call("glob", { pattern: "test/*.js" }), /^test\/num\.js$/m);
    const [, line] =
      /^index\.js:(\d+):/.exec(await call("grep", { pattern: "function isNumber" })) ?? [];
    assert.match(
      await call("read_file", { path: "index.js", offset: Number(line), limit: 5 }),
      /0x/,
    );
    await call("write_file", { path: "test/binary.js", content: TEST });
    assert.match(await shell(tests), /^exit_code: 1\n/);

    const old_text = "function isNumber(x) {\n";
    await call("edit_file", {
      path: "index.js",
      edits: [
        { old_text, new_text: `${old_text}\tif ((/^0b[01]+$/i).test(x)) { return true; }\n` },
      ],
    });
    assert.match(await shell(tests), /^exit_code: 0\n/);
    await shell("git add -A");
    assert.match(await shell("git commit -m 'Read binary numbers'"), /2 files changed/);

    await shell("sed -i s/isNumber/broken/ index.js");
    assert.match(readFileSync(join(folder, "index.js"), "utf8"), /broken/);
  });
  assert.match(run(folder, yantra, "undo"), /change index\.js/);
  assert.equal(run(folder, "git", "status", "--porcelain"), "");
  assert.equal(run(folder, "git", "log", "--format=%s"), "Read binary numbers\nStart\n");
  console.log("ok: find, read, edit, test, commit and undo, on a real project over MCP");
}
