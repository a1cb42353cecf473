import { closeSync, mkdirSync, openSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type Driver from "better-sqlite3";

/** Opens the file, first making it and its folders, private to the user, if they are missing. */
export function connect(path: string): Driver.Database {
  const Sqlite = loadDriver();
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // Never for a file that exists: closing any descriptor of it drops this process's locks on it.
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if (Object(error).code !== "EEXIST") throw error;
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error("it is not a regular file.");
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (stats.size === 1) throw new Error("file is not a database.");
  return new Sqlite(path, { timeout: 0 });
}

function loadDriver(): typeof Driver {
  try {
    // `import()` would have Node parse the package for its exports, on every start.
    const Sqlite: typeof Driver = createRequire(import.meta.url)("better-sqlite3");
    // The addon is loaded with the first connection.
    new Sqlite(":memory:").close();
    return Sqlite;
  } catch (error) {
    const { code, message } = Object(error);
    const [cause] = String(message).split(/\.?\s*(?:Tried:|\n)/);
    const remedy =
      code === "MODULE_NOT_FOUND"
        ? "Install Yantra again, with its optional dependencies"
        : "Run `npm rebuild better-sqlite3` where Yantra is installed";
    throw new Error(
      `the native addon better-sqlite3 did not load (${cause}). ${remedy}. Where there is no ` +
        "prebuilt binary, that needs Python, make, a C++ compiler and Node's headers. If npm cannot " +
        "download those, set npm_config_nodedir to the folder that holds Node's include/node.",
    );
  }
}
