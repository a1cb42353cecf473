import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { announce, attempt, root } from "./steps.js";

const FOLDER = "node_modules/better-sqlite3";

/**
 * Gives better-sqlite3 its native part. Only memory needs that, so a failure is a warning.
 * @returns {void}
 */
export function setUpSqlite() {
  if (existsSync(join(root, FOLDER, "build/Release/better_sqlite3.node"))) return;
  const options = { cwd: FOLDER, isQuiet: true };
  console.error("Looking for a prebuilt SQLite…");
  if (attempt(["prebuild-install"], options).ok) return;

  // node-gyp would download Node's headers. Most builds of Node bring their own.
  const prefix = dirname(dirname(realpathSync(process.execPath)));
  const env = existsSync(join(prefix, "include/node/node.h")) ? { npm_config_nodedir: prefix } : {};
  announce(
    "None can be downloaded, so SQLite is being compiled. That takes a minute or two",
    () => {
      // npm puts its own node-gyp on the PATH of whatever it runs.
      const compile = ["npm", "exec", "--call", "node-gyp rebuild --release --jobs=max"];
      const { ok, output } = attempt(compile, { ...options, env });
      if (ok) return;
      console.error(
        `${output.slice(-2000)}\nSQLite did not compile, so there will be no memory tools. ` +
          "It needs python3, make and a C++ compiler. The next run tries again.",
      );
    },
  );
}
