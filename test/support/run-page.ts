// Runs a page's examples from top to bottom, as a reader would. CONTRIBUTING.md lists the marks that a block takes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { loadConfig } from "@yantra/config";
import { sendSignal } from "@yantra/process/internal";
import { expect, onTestFinished, vi } from "vitest";
import { BIN, CHECKOUT } from "./cli.js";
import { makeFolders, writeFiles } from "./folders.js";
import { matchOutput } from "./page-output.js";
import { blocksOf, PACKAGES } from "./pages.js";
import { compile } from "./snippets.js";

/**
 * The reader is in `/home/you/project`, which holds `files`, with `yantra` on the PATH. Options:
 * - `env`: more variables.
 * - `swap`: for text on the page, what stands for it here, such as a loopback URL. Output is swapped back.
 * - `before`: by a piece of an example's code, what happens just before it, such as the reader's own edit.
 *   Each gets `{ ws, home, env, sh }`.
 */
export async function runPage(page, { files = {}, env = {}, swap = {}, before = {}, text } = {}) {
  const blocks = blocksOf(page, text);
  const reader = makeReader(files, env);
  const swaps = new Map([...Object.entries(swap), ["/home/you", reader.home]]);
  const toReal = (code) => [...swaps].reduce((it, [a, b]) => it.replaceAll(a, b), code);
  const toShown = (printed) => [...swaps].reduce((it, [a, b]) => it.replaceAll(b, a), printed);
  const ids = new Map();
  const withIds = (code) => [...ids].reduce((it, [a, b]) => it.replaceAll(a, b), toReal(code));

  function check(shown, printed, where) {
    const found = matchOutput(shown, toShown(printed));
    if (!found) expect(toShown(printed), `the output at ${where}`).toBe(shown);
    for (const [id, real] of found) ids.set(id, real);
  }

  async function run(script, shown, { marks, where }) {
    const command = reader.start(withIds(script));
    if (marks.background)
      return vi.waitFor(() => check(shown, command.printed(), where), { timeout: 30_000 });
    const code = await command.ended;
    expect(code, `the exit code at ${where}, after:\n${command.printed()}`).toBe(
      Number(marks.exit ?? 0),
    );
    check(shown, command.printed(), where);
  }

  const typed = blocks.filter(({ language, marks }) => language === "ts" && !marks["tested-in"]);
  const programName = ({ marks, where }) =>
    marks.file?.replace(/\.ts$/, "") ?? where.replace(/\W/g, "-");
  if (typed.length > 0) {
    const sources = typed.map((block) => ({ name: programName(block), code: toReal(block.code) }));
    expect(compile(reader.programs, sources)).toBe("");
  }

  const waiting = new Map(Object.entries(before));
  for (const block of blocks) {
    const { language, marks, code, where, output = "" } = block;
    for (const [piece, step] of waiting)
      if (code.includes(piece) && waiting.delete(piece)) await step(reader);

    if (marks.diagram) expect(language, where).toBe("text");
    else if (marks["tested-in"])
      expect(existsSync(CHECKOUT + marks["tested-in"]), where).toBe(true);
    else if (marks.file) {
      const path = join(reader.folder(), marks.file).replace(/.*\/~\//, `${reader.home}/`);
      if (marks.append) appendFileSync(path, toReal(code));
      else writeFiles("/", { [path]: toReal(code) });
    } else if (language === "toml") {
      writeFiles(reader.programs, { "settings.toml": code });
      await loadConfig({ workspace: reader.ws, file: `${reader.programs}/settings.toml` });
    } else if (language === "sh") await run(code, output, block);
    else if (language === "js" || language === "ts") {
      const program = `${programName(block)}.js`;
      if (language === "js") writeFiles(reader.programs, { [program]: withIds(code) });
      await run(`node ${reader.programs}/${program}`, output, block);
    } else
      throw new Error(`${where}: nothing checks this block. See "The manual" in CONTRIBUTING.md.`);
  }
  expect([...waiting.keys()], "steps whose example was not found").toEqual([]);
  return reader;
}

function makeReader(files, variables) {
  const outer = makeFolders().root;
  const root = `${outer}/you`;
  const [home, programs, state] = [`${root}/home`, `${root}/programs`, `${root}/shell-state`];
  const ws = `${home}/project`;
  mkdirSync(ws, { recursive: true });
  writeFiles(ws, files);
  writeFiles(root, {
    "bin/yantra": `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`,
    "programs/package.json": '{ "type": "module" }',
    "home/.gitconfig":
      "[user]\nname = You\nemail = you@example.com\n[init]\ndefaultBranch = main\n",
    "shell-state": "",
    "shell-state.folder": ws,
  });
  chmodSync(`${root}/bin/yantra`, 0o755);
  // Programs import the built packages, and the vendors' SDKs that the checkout holds.
  symlinkSync(`${CHECKOUT}examples/node_modules`, `${programs}/node_modules`);
  symlinkSync(`${CHECKOUT}node_modules`, `${root}/node_modules`);
  // Any program, wherever the reader saves it, can import any of the checkout's packages.
  mkdirSync(`${outer}/node_modules/@yantra`, { recursive: true });
  for (const { name, folder } of PACKAGES)
    symlinkSync(CHECKOUT + folder, `${outer}/node_modules/${name}`);
  const PATH = `${root}/bin:${dirname(process.execPath)}:${process.env.PATH}`;
  const env = { PATH, HOME: home, LANG: "C.UTF-8", ...variables };
  const folder = () => readFileSync(`${state}.folder`, "utf8");

  /** The folder and the exported variables last from one example to the next, as in a terminal. */
  function start(script) {
    const keep = `export -p >'${state}'; printf %s "$PWD" >'${state}.folder'`;
    const child = spawn("bash", ["-ec", `exec 2>&1; . '${state}'\n${script}\n${keep}`], {
      cwd: folder(),
      env,
      stdio: ["ignore", "pipe", "inherit"],
      detached: true,
    });
    let printed = "";
    child.stdout.setEncoding("utf8").on("data", (chunk) => {
      printed += chunk;
    });
    let isClosed = false;
    const ended = once(child, "close").then(([code]) => {
      isClosed = true;
      return code;
    });
    onTestFinished(async () => {
      // What was started with `&` outlasts the shell, and keeps its output open.
      if (!isClosed) sendSignal(-child.pid, "SIGTERM");
      await ended;
    });
    return { ended, printed: () => printed };
  }

  async function sh(script) {
    const command = start(script);
    expect(await command.ended, command.printed()).toBe(0);
    return command.printed();
  }
  return { ws, home, programs, env, folder, start, sh };
}
