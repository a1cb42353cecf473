// A browser and a console process, for the console's tests, its benchmark and its screenshot.
import { spawn, spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const YANTRA = fileURLToPath(new URL("../../apps/cli/dist/yantra.js", import.meta.url));

/** The path of the Chromium on PATH, or "". */
export const CHROMIUM = spawnSync(
  "sh",
  ["-c", "command -v chromium || command -v chromium-browser"],
  {
    encoding: "utf8",
  },
).stdout.trim();

/** @returns {Promise<import("playwright-core").Browser>} */
export function launchChromium() {
  if (!CHROMIUM) throw new Error("This needs chromium on PATH.");
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Runs `yantra console`. `url` holds the token.
 * @param {{ cwd: string, env: NodeJS.ProcessEnv, listen?: string }} options
 * @returns {Promise<{ url: string, stop(): Promise<unknown> }>}
 */
export async function startConsole({ cwd, env, listen = "127.0.0.1:0" }) {
  const args = [YANTRA, "console", "--json", "--listen", listen];
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const ended = new Promise((resolve) => child.on("close", resolve));
  let errors = "";
  child.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  function stop() {
    child.kill();
    return ended;
  }
  for await (const line of createInterface(child.stdout))
    return { url: JSON.parse(line).url, stop };
  await ended;
  throw new Error(`yantra console did not start: ${errors}`);
}

/**
 * Copies a journal's latest entry, as reads of `src/file-0.ts` and up in 20 sessions. Making so many calls would take long.
 * @param {string} folder Any folder above the journal.
 * @param {number} count
 * @returns {void}
 */
export function lengthenLog(folder, count) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const log = join(
    folder,
    names
      .filter((it) => /log\/.*\.jsonl$/.test(it))
      .sort()
      .at(-1) ?? "",
  );
  const entry = JSON.parse(readFileSync(log, "utf8").trim().split("\n").at(-1) ?? "");
  const lines = Array.from({ length: count }, (_, at) =>
    JSON.stringify({
      ...entry,
      id: at.toString(16).padStart(12, "0"),
      sessionId: `session-${at % 20}`,
      input: { path: `src/file-${at}.ts` },
    }),
  );
  appendFileSync(log, `${lines.join("\n")}\n`);
}
