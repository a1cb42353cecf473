// Whatever calls, sessions, edits and kills come before it, undoing everything either gives the first tree and
// repository byte for byte, or refuses and says why. For a long run: SEQUENCES=2000 SEED=7 npx vitest run undo-sequences
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { createRuntime } from "@yantra/runtime";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { BIN } from "#support/cli";
import { makeFolders, writeFiles } from "#support/folders";
import { ANY_COMMAND, journalFolderOf, makeHistory, treeOf } from "#support/journal";
import { git } from "#support/sandbox";

const SEQUENCES = Number(process.env.SEQUENCES ?? 40);
const CONFIG = {
  sandbox: { mode: "off" },
  memory: { enabled: false },
  tools: { shell: ANY_COMMAND },
};
const FILES = {
  ".gitignore": ".env\n*.db\ndata/\nnode_modules/\n",
  ".env": "KEY=1\n",
  "big.db": Buffer.from(Array.from({ length: 300_000 }, (_, at) => at).join()),
  "data/rows": "1,2\n",
  "node_modules/m/index.js": "m",
  a: "x\n",
  "d/b": "x\r\n",
  "nested/c": "x",
};

const path = fc.constantFrom(
  "a",
  "d",
  "d/b",
  ".env",
  "big.db",
  "data",
  "nested",
  "new",
  "d/new",
  "sp ace",
  ".gitignore",
);
const withPaths = (...makers) =>
  fc.tuple(fc.constantFrom(...makers), path, path).map(([make, p, q]) => make(`'${p}'`, `'${q}'`));
const command = fc.oneof(
  withPaths(
    (p) => `gzip -r ${p}`,
    (p) => `tar cf all.tar ${p} && rm -rf ${p}`,
    (p) => `split -b 900000 ${p} part && rm ${p}`,
    (p, q) => `mv ${p} ${q}`,
    (p, q) => `cp -R ${p} ${q}`,
    (p) => `truncate -s 2 ${p}`,
    (p) => `echo more >> ${p}`,
    (p) => `rm -rf ${p}`,
    (p) => `chmod 700 ${p}`,
    (p, q) => `rm -rf ${p}; ln -s ${q} ${p}`,
  ),
  fc.constantFrom(
    ...[
      "rm -rf .git",
      "rm -rf .git/objects/*",
      "rm -rf nested/.git",
      "git clean -ffdxq",
      "mv node_modules modules",
      "git init -q",
    ],
    ...[
      "git add -A; git commit -qm more",
      "git commit -q --amend -m other",
      "git reset -q --hard HEAD~1",
      "git checkout -qf side",
    ],
    ...[
      "git rebase -q side",
      "git branch -qD side",
      "git stash -qu",
      "git stash pop -q",
      "git stash clear",
      "git status -s",
    ],
    ...[
      "git reflog expire --expire=now --all; git gc -q --prune=now",
      "git -C nested reset -q --hard HEAD~1",
    ],
  ),
);
const session = fc.constantFrom("one", "one", "two");
const step = fc.oneof(
  { weight: 10, arbitrary: fc.record({ command, session }) },
  { weight: 2, arbitrary: fc.record({ write: path, append: fc.boolean(), session }) },
  { weight: 1, arbitrary: fc.record({ edit: path, session }) },
  fc.record({ atOnce: fc.tuple(command, command) }),
  fc.record({ killed: command, afterMs: fc.constantFrom(0, 5, 250) }),
  fc.record({ user: fc.constantFrom("a", ".env", "mine", "commit") }),
);

const only = (tree, wanted) =>
  Object.fromEntries(Object.entries(tree).filter(([path]) => wanted(path)));

/** Runs the command in a process of its own, and kills that. */
async function kill(root, ws, text, afterMs) {
  const marks = fs.mkdtempSync(`${root}/marks`);
  const input = `command=touch ${marks}/begun; ${text}; touch ${marks}/ended; sleep 0.4`;
  const child = spawn(
    process.execPath,
    [BIN, "--config", `${root}/config.toml`, "--session", "one", "call", "shell_exec", input],
    { cwd: ws, stdio: "ignore" },
  );
  const [ended, seen] = [
    once(child, "exit"),
    (name) => vi.waitFor(() => fs.statSync(`${marks}/${name}`), { timeout: 30_000, interval: 2 }),
  ];
  await seen("begun");
  await setTimeout(afterMs);
  child.kill("SIGKILL");
  // With no sandbox, the command outlives its Yantra.
  await Promise.all([ended, seen("ended")]);
}

/** Plays the steps. Resolves to what undoing them all should give. */
async function play(steps, root, ws, registries) {
  let wanted = treeOf(ws, true);
  const run = (session, name, input) =>
    registries[session].execute(name, input, { sessionId: session });
  for (const [at, it] of steps.entries()) {
    if (it.command) await run(it.session, "shell_exec", { command: it.command });
    else if (it.write)
      await run(it.session, "write_file", { path: it.write, content: `x${at}`, append: it.append });
    else if (it.edit)
      await run(it.session, "edit_file", {
        path: it.edit,
        edits: [{ old_text: "x", new_text: "xy", replace_all: true }],
      });
    else if (it.atOnce)
      await Promise.all(
        ["one", "two"].map((name, which) => run(name, "shell_exec", { command: it.atOnce[which] })),
      );
    else if (it.killed) await kill(root, ws, it.killed, it.afterMs);
    else if (it.user === "commit") {
      try {
        git(ws, "commit", "--allow-empty", "--message=mine");
      } catch {
        continue;
      }
      const isOwn = (path) => path.startsWith(".git/");
      wanted = { ...only(wanted, (path) => !isOwn(path)), ...only(treeOf(ws, true), isOwn) };
    } else if (fs.lstatSync(`${ws}/${it.user}`, { throwIfNoEntry: false })?.isFile() ?? true) {
      writeFiles(ws, { [it.user]: `the user's ${at}` });
      wanted[it.user] = treeOf(ws)[it.user];
    }
  }
  return wanted;
}

/** What in the steps gave cause for a refusal. Throws if nothing did. */
function causeOf({ message }, steps, isCramped) {
  const has = (key) => steps.some((it) => it[key]);
  const causes = {
    "refused: an overlap": has("atOnce") && /overlapped|not the only one/.test(message),
    "refused: a kill": has("killed") && /was interrupted/.test(message),
    "refused: the user's change": has("user") && /changed since/.test(message),
    "refused: no room": isCramped && /no room|no longer has|"big.db" during/.test(message),
    "refused: an archive, then a loss":
      /only copy of what the later call/.test(message) &&
      (isCramped || /clean|modules|stash -qu/.test(JSON.stringify(steps))),
    "refused: node_modules":
      /modules/.test(message) && /clean|modules|stash -qu/.test(JSON.stringify(steps)),
  };
  return Object.keys(causes).find((name) => causes[name]) ?? expect.unreachable(message);
}

/** Resolves to the refusal, if there is one, having checked that it changed nothing. */
async function undoAll(journal, ws, options, caveats) {
  for (let count = 0; count < 50; count++) {
    const before = treeOf(ws, true);
    const outcome = await journal.undo({ git: true, ...options }).catch((error) => error);
    caveats.push(...(outcome.notCovered ?? [outcome.message]));
    if (!(outcome instanceof Error)) continue;
    expect(outcome).toMatchObject({
      name: "JournalError",
      message: expect.stringMatching(/^(There is nothing|Nothing was changed.*("|the call \w+))/),
    });
    expect(treeOf(ws, true)).toEqual(before);
    return outcome.code === "not_found" ? undefined : outcome;
  }
  throw new Error("Undoing does not end.");
}

test("undoing all gives the first tree and repository, or refuses and names why", {
  timeout: 60_000 + SEQUENCES * 5000,
}, async () => {
  const { root: top, ws: template } = makeFolders(FILES);
  makeHistory(`${template}/nested`);
  writeFiles(template, { ".git/info/exclude": "nested/\n" });
  makeHistory(template);
  const tally = {};

  async function check(steps, isBySession, isCramped) {
    const root = fs.mkdtempSync(`${top}/run`);
    const ws = `${root}/ws`;
    fs.cpSync(template, ws, { recursive: true });
    const journal = { max_bytes: isCramped ? 2_000_000 : 2 ** 30 };
    const settings = `[sandbox]\nmode = "off"\n[memory]\nenabled = false\n[journal]\nmax_bytes = ${journal.max_bytes}\n[tools.shell]\n`;
    writeFiles(root, {
      "config.toml":
        settings +
        Object.entries(ANY_COMMAND)
          .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
          .join(""),
    });
    const open = () =>
      createRuntime({ workspace: ws, config: { ...CONFIG, journal }, onWarning: () => {} });
    const [one, two] = [await open(), await open()];
    try {
      const wanted = await play(steps, root, ws, { one: one.registry, two: two.registry });
      const caveats = [];
      const isOneSession = (await one.journal.log()).every((it) => it.sessionId === "one");
      const target = isBySession && isOneSession ? { sessionId: "one" } : {};
      const refusal = await undoAll(one.journal, ws, target, caveats);
      const outcome = refusal ? causeOf(refusal, steps, isCramped) : "restored";
      tally[outcome] = (tally[outcome] ?? 0) + 1;
      if (refusal) {
        // Where nobody else was at work, a killed command's doubt is groundless.
        const isOnlyDoubt =
          outcome.endsWith("kill") &&
          !isCramped &&
          !steps.some((it) => it.user || it.atOnce || /modules/.test(it.command ?? it.killed));
        if (!isOnlyDoubt) return;
        expect(await undoAll(one.journal, ws, { ...target, force: true }, caveats)).toBeUndefined();
        tally["a kill, then restored by force"] =
          (tally["a kill, then restored by force"] ?? 0) + 1;
      }

      const isNamedAsLost = /node_modules.* needs installing/.test(caveats.join());
      // git rewrites the times in its index whenever it looks at the files, so that is compared by its entries.
      const isIndex = (path) => path.endsWith(".git/index");
      const isCompared = (path) =>
        !isIndex(path) && !(isNamedAsLost && path.startsWith("node_modules/"));
      const now = treeOf(ws, true);
      expect(only(now, isCompared)).toEqual(only(wanted, isCompared));
      for (const path of Object.keys(only(wanted, isIndex)).filter(
        (it) => now[it] !== wanted[it],
      )) {
        const staged = () =>
          git(`${ws}/${path.slice(0, -".git/index".length)}`, "ls-files", "--stage");
        const found = staged();
        fs.writeFileSync(`${ws}/${path}`, wanted[path].slice("644 ".length), "latin1");
        expect(found).toBe(staged());
      }
    } finally {
      await Promise.all([one.close(), two.close()]);
      for (const folder of [journalFolderOf(ws), root])
        fs.rmSync(folder, { recursive: true, force: true });
    }
  }

  const isCramped = fc.constantFrom(false, false, false, true);
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 2, maxLength: 8 }),
      fc.boolean(),
      isCramped,
      async (...args) => void (await check(...args)),
    ),
    { numRuns: SEQUENCES },
  );
  if (process.env.SEQUENCES) console.log(tally);
  expect(tally.restored).toBeGreaterThan(SEQUENCES / 3);
});
