import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { draftsDir } from "@yantra/config";
import { createRuntime, openDraftJournal } from "@yantra/runtime";
import { bytesOnDisk, draftNames, isDraftInUse } from "@yantra/workspace";
import { findDraft } from "@yantra/workspace/internal";
import { describe, expect, onTestFinished, test } from "vitest";
import { draftSettings, inDraft, KINDS } from "#support/drafts";
import { CANARY, makeFolders, writeFiles } from "#support/folders";
import { git, makeRepository, needSandbox } from "#support/sandbox";

const AUTONOMOUS = { config: { profile: "autonomous" } };
const UNCONFINED = { config: { profile: "autonomous", sandbox: { mode: "external" } } };
const COMMIT = "git -c user.name=T -c user.email=t@example.com commit -q";
const read = (...path) => fs.readFileSync(join(...path), "utf8");

function replace(path, content) {
  fs.writeFileSync(`${path}.new`, content);
  fs.renameSync(`${path}.new`, path);
}

describe.for(KINDS)("a draft that is %s", (kind) => {
  test("shows one view to file tools, search and commands, and leaves the workspace alone", async (context) => {
    await needSandbox(context);
    const files = { "a.txt": "one\n", "src/b.txt": "two\n", "node_modules/x/i.js": "1" };
    const { ws } = makeFolders({ ...files, ".gitignore": "node_modules\n" });
    makeRepository(ws);
    const { output, run } = await inDraft(context, kind, ws, AUTONOMOUS);
    await output("write_file", { path: `${ws}/src/new.txt`, content: "needle\n" });
    expect(await run("pwd; cat src/new.txt node_modules/x/i.js")).toBe(`${ws}\nneedle\n1\n`);
    await run(`echo needle too >> ${ws}/a.txt; rm src/b.txt; echo 2 > node_modules/x/j.js`);
    expect(await output("read_file", { path: "a.txt" })).toContain("needle too");
    const found = await output("grep", { pattern: "needle", path: ws, output: "files" });
    expect(found.trim().split("\n").sort()).toEqual(["a.txt", "src/new.txt"]);
    expect((await output("glob", { pattern: "src/*" })).trim()).toBe("src/new.txt");
    expect(await run("pwd", { cwd: `${ws}/src` })).toBe(`${ws}/src\n`);
    expect(git(ws, "status", "--porcelain")).toBe("");
    expect(fs.readdirSync(`${ws}/node_modules/x`)).toEqual(["i.js"]);
  });

  test("follows a link with the workspace's own path into the draft, and no link out of it", async (context) => {
    const { ws, outside } = makeFolders({ "real/a.txt": "old\n" });
    fs.symlinkSync(`${ws}/real`, `${ws}/link`);
    fs.symlinkSync(outside, `${ws}/out`);
    fs.symlinkSync(ws, `${outside}/back`);
    const { output, registry } = await inDraft(context, kind, ws);
    for (const path of ["link/a.txt", "../ws/real/a.txt", `${outside}/back/real/a.txt`]) {
      await output("write_file", { path, content: path });
      expect(await output("read_file", { path: "real/a.txt" })).toContain(path);
    }
    expect(read(ws, "real/a.txt")).toBe("old\n");
    for (const path of ["out/secret.txt", "../ws-other/secret.txt", "../../draft.json", ".."]) {
      const { error } = await registry.execute("write_file", { path, content: "x" });
      expect(error).toMatchObject({ code: "denied" });
      expect(error.message).not.toMatch(/\/proc\/|drafts/);
    }
    expect(read(outside, "secret.txt")).toBe(CANARY);
  });

  test("is what a search or a listing finds that begins above the workspace", async (context) => {
    const { root, ws } = makeFolders({ "a.ts": "function oldWord() {}\n", "gone.ts": "oldWord\n" });
    writeFiles(root, { "beside.ts": "oldWord\n" });
    const config = { ...UNCONFINED.config, policy: { paths: { extra_roots: [root] } } };
    const { output, run } = await inDraft(context, kind, ws, { config });
    await run("echo 'function newWord() {}' > a.ts; echo newWord > new.ts; rm gone.ts");
    const found = await output("grep", { pattern: "(old|new)Word", path: "..", glob: "*.ts" });
    expect(found.replaceAll(`${root}/`, "")).toBe(
      "beside.ts:1:oldWord\nws/a.ts:1:function newWord() {}\nws/new.ts:1:newWord\n",
    );
    expect(await output("glob", { pattern: "ws/*.ts", path: root })).not.toContain("gone.ts");
    const listed = await output("list_files", { path: root, recursive: true });
    expect(listed.match(/\w+\.ts/g).sort()).toEqual(["a.ts", "beside.ts", "new.ts"]);
    expect(await output("outline", { path: root })).toContain("newWord");
  });

  test("keeps the path rules and the git guard", async (context) => {
    await needSandbox(context);
    const { ws } = makeFolders({ "keys/a.pem": CANARY, "docs/a.md": "a\n", "yantra.toml": "" });
    makeRepository(ws);
    const policy = { paths: { deny: ["*.pem"], read_only: [`${ws}/docs`] } };
    const { output, registry } = await inDraft(context, kind, ws, {
      config: { profile: "autonomous", policy },
    });
    for (const [name, path] of [
      ["read_file", `${ws}/keys/a.pem`],
      ["write_file", "docs/a.md"],
      ["write_file", "yantra.toml"],
    ]) {
      const input = name === "read_file" ? { path } : { path, content: "x" };
      expect((await registry.execute(name, input)).error.code).toBe("denied");
    }
    const refused = await output("shell_exec", { command: "cat keys/a.pem" });
    expect(refused).toContain(`the sandbox hides "${ws}/keys/a.pem"`);
    expect(await output("shell_exec", { command: "touch docs/a.md" })).toContain("Read-only");
    const guarded = await output("shell_exec", { command: "git config core.pager evil" });
    expect(guarded).toContain("core.pager");
    expect(await output("shell_exec", { command: "cat .git/config" })).not.toContain("evil");
  });

  test("is judged by a program's own policy at the workspace's path, and takes a stored approval later", async (context) => {
    const { ws } = makeFolders({ "private/a.txt": CANARY });
    const policy = {
      checkExecution: ({ effects, resolvePath }) =>
        effects.some((it) => resolvePath(it.path).real.startsWith(`${ws}/private/`))
          ? { verdict: "ask", rule: "own", reason: "It is private." }
          : undefined,
    };
    const call = ["read_file", { path: "private/a.txt" }];
    const [first, second] = [
      await inDraft(context, kind, ws, { policy }),
      await inDraft(context, kind, ws, { policy }),
    ];
    const { verdict, pending } = await first.registry.check(...call, { withPending: true });
    expect(verdict).toBe("ask");
    const answered = { pending, answer: "once" };
    expect((await second.registry.execute(...call, { answered })).output).toContain("canary");
  });

  test("lasts, has a journal of its own, and shares the memory", async (context) => {
    await needSandbox(context);
    const { ws } = makeFolders({ "a.txt": "one\n", "dist/a.js": "", ".gitignore": "dist\n" });
    makeRepository(ws);
    const first = await inDraft(context, kind, ws, AUTONOMOUS);
    await first.output("memory_save", { content: "The build uses turbo." });
    const said = await first.output("shell_exec", { command: "echo two > a.txt; touch dist/b.js" });
    expect(said).not.toMatch(/deleted|destroyed|cannot be undone/);
    expect((await first.journal.log()).at(-1)).not.toHaveProperty("hasLoss");
    await first.close();

    const main = await createRuntime({ workspace: ws });
    onTestFinished(main.close);
    expect(await main.journal.log()).toEqual([]);
    expect((await main.registry.execute("memory_search", { query: "turbo" })).output).toContain(
      "turbo",
    );
    const second = await inDraft(context, kind, ws, AUTONOMOUS);
    expect(await second.run("cat a.txt")).toBe("two\n");
    const journal = await openDraftJournal({ workspace: ws, draft: "one" });
    expect((await journal.undo().finally(journal.close)).files).toEqual([
      { path: "a.txt", action: "change" },
    ]);
    expect(await second.run("cat a.txt")).toBe("one\n");
  });

  test("is shared by several processes, outlives a kill, and is apart from other drafts", async (context) => {
    const { ws } = makeFolders({ "a.txt": "real\n" });
    const options = { workspace: ws, draft: "one", config: await draftSettings(context, kind) };
    const script = `const { registry } = await (await import("@yantra/runtime")).createRuntime(${JSON.stringify(options)});
      for await (const content of process.stdin.setEncoding("utf8")) {
        const { output } = await registry.execute("read_file", { path: "a.txt" });
        await registry.execute("write_file", { path: "a.txt", content });
        console.log(output);
      }`;
    const child = spawn(process.execPath, ["--input-type=module", "-e", script], {
      cwd: import.meta.dirname,
    });
    onTestFinished(() => void child.kill());
    const swap = async (text) => child.stdin.write(text) && `${await once(child.stdout, "data")}`;
    const [seen, own, other] = await Promise.all([
      swap("theirs"),
      inDraft(context, kind, ws),
      inDraft(context, kind, ws, { draft: "two" }),
    ]);
    expect(seen).toContain("real");
    expect(await own.output("read_file", { path: "a.txt" })).toContain("theirs");
    await own.output("write_file", { path: "a.txt", content: "ours" });
    expect(await swap("last")).toContain("ours");
    await own.close();
    const record = findDraft(draftsDir(ws), "one");
    expect(isDraftInUse(record)).toBe(true);
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(isDraftInUse(record)).toBe(false);
    const again = await inDraft(context, kind, ws);
    expect(await again.output("read_file", { path: "a.txt" })).toContain("last");
    expect(await other.output("read_file", { path: "a.txt" })).toContain("real");
  });

  describe.for([
    ["in the sandbox", AUTONOMOUS],
    ["with no sandbox", UNCONFINED],
  ])("%s", ([, options]) => {
    test.for(["the top", "a subfolder", "a worktree"])(
      "commits from %s move nothing of the user's",
      async (place, context) => {
        await needSandbox(context);
        const { ws, root } = makeFolders({ "sub/a.txt": "one\n", "b.txt": "" });
        makeRepository(ws);
        git(ws, "worktree", "add", `${root}/tree`);
        git(ws, "pack-refs", "--all");
        const folder = { "the top": ws, "a subfolder": `${ws}/sub`, "a worktree": `${root}/tree` }[
          place
        ];
        const state = () =>
          git(folder, "for-each-ref") +
          git(folder, "status", "--porcelain") +
          git(folder, "count-objects");
        const before = state();
        const { run, journal } = await inDraft(context, kind, folder, options);
        await run(`echo x > new.txt; git add -A; ${COMMIT} -m drafted; git tag v1`);
        expect(await run("git log --format=%s; git status --porcelain")).toBe("drafted\nfirst\n");
        expect(state()).toBe(before);
        await journal.undo({ git: true });
        expect(await run("git log --format=%s; git status --porcelain")).toBe("first\n");
      },
    );

    test("keeps a command's folder from call to call", async (context) => {
      await needSandbox(context);
      const { ws } = makeFolders();
      const config = { ...options.config, tools: { shell: { keep_state: true } } };
      const { run } = await inDraft(context, kind, ws, { config });
      await run("mkdir made && cd made && echo here > a.txt");
      expect(await run("cat a.txt; cd ..")).toBe("here\n");
      expect(await run("ls")).toBe("made\n");
      expect(fs.readdirSync(ws)).toEqual([]);
    });
  });

  test("stays on its commit when the user commits", async (context) => {
    await needSandbox(context);
    const { ws } = makeFolders({ "a.txt": "one\n" });
    makeRepository(ws);
    await (await inDraft(context, kind, ws)).close();
    git(ws, "commit", "--allow-empty", "--message=users");
    git(ws, "switch", "--create", "elsewhere");
    const { run } = await inDraft(context, kind, ws, AUTONOMOUS);
    expect(await run("git log --format=%s; git branch --show-current")).toBe("first\nmain\n");
  });
});

describe("an overlay", () => {
  test("shows the user's changes from the next command on, and covers a new secret", async (context) => {
    await needSandbox(context);
    const { ws } = makeFolders({ "src/theirs.txt": "old\n", "src/ours.txt": "old\n" });
    const config = { profile: "autonomous", policy: { paths: { deny: ["*.pem"] } } };
    const { run, output } = await inDraft(context, "overlay", ws, { config });
    await run("echo draft > src/ours.txt; cat src/theirs.txt; test ! -e src/later.txt");
    for (const name of ["theirs.txt", "ours.txt", "later.txt"])
      replace(`${ws}/src/${name}`, "user\n");
    writeFiles(ws, { "src/key.pem": CANARY, "new/key.pem": CANARY });
    expect(await run("cd src; cat theirs.txt ours.txt later.txt")).toBe("user\ndraft\nuser\n");
    const refused = await output("shell_exec", { command: "cat src/key.pem new/key.pem" });
    expect(refused.match(/key.pem: Permission denied/g)).toHaveLength(2);
  });

  test("shows a file tool what the user has saved, made and deleted since it last looked", async (context) => {
    const { ws } = makeFolders({ "saved.txt": "old\n", "deleted.txt": "old\n" });
    const { registry } = await inDraft(context, "overlay", ws);
    const show = async (path) => (await registry.execute("read_file", { path })).output;
    for (const [path, change, now] of [
      ["saved.txt", () => replace(`${ws}/saved.txt`, "user\n"), "user"],
      ["new/made.txt", () => writeFiles(ws, { "new/made.txt": "user\n" }), "user"],
      ["deleted.txt", () => fs.rmSync(`${ws}/deleted.txt`), undefined],
    ]) {
      await show(path);
      change();
      expect(await show(path)).toEqual(now && expect.stringContaining(now));
    }
  });

  test("gives its first command what the user saved after a search had looked", async (context) => {
    await needSandbox(context);
    const { ws } = makeFolders({ "a.txt": "old\n" });
    const { output, run } = await inDraft(context, "overlay", ws, AUTONOMOUS);
    await output("grep", { pattern: "old" });
    replace(`${ws}/a.txt`, "user\n");
    expect(await run("cat *.txt")).toBe("user\n");
  });

  test("does not take what the user saves during a command for that command's work", async (context) => {
    await needSandbox(context);
    const { ws } = makeFolders({ "a.txt": "old\n" });
    const { run, journal } = await inDraft(context, "overlay", ws, AUTONOMOUS);
    await run("true");
    const running = run("until grep -q user a.txt; do sleep 0.05; done; touch own.txt");
    setTimeout(() => fs.writeFileSync(`${ws}/a.txt`, "user\n"), 500);
    await running;
    expect((await journal.log()).at(-1).changed).toEqual(["own.txt"]);
  });

  test("costs only what changes, also for its journal", async (context) => {
    await needSandbox(context);
    const big = Buffer.from(Array.from({ length: 900_000 }, (_, at) => at).join());
    const { ws } = makeFolders({ "big.bin": big });
    const { run, journal } = await inDraft(context, "overlay", ws, AUTONOMOUS);
    await run("rm big.bin");
    const { folder } = findDraft(draftsDir(ws), "one");
    const unshared = fs
      .readdirSync(`${folder}/journal`, { recursive: true })
      .map((name) => fs.statSync(`${folder}/journal/${name}`))
      .filter((it) => it.isFile() && it.nlink === 1);
    const bytes = unshared.reduce((sum, it) => sum + it.size, await bytesOnDisk(`${folder}/upper`));
    expect(bytes).toBeLessThan(big.length / 10);
    fs.rmSync(join(folder, "../../journal"), { recursive: true });
    await journal.undo();
    expect(await run("wc -c < big.bin")).toBe(`${big.length}\n`);
  });

  test("is not mounted again while a program that was left running holds it", async (context) => {
    const { ws } = makeFolders();
    const first = await inDraft(context, "overlay", ws, UNCONFINED);
    const script = `console.log(require("child_process").spawn("/bin/sleep", ["30"], { detached: true, stdio: "ignore", env: {} }).pid); process.exit()`;
    const pid = Number(await first.run(`node -e '${script}'`));
    await first.close();
    const opening = createRuntime({ workspace: ws, draft: "one" }).finally(() => process.kill(pid));
    await expect(opening).rejects.toThrow(`kill ${pid}`);
    await inDraft(context, "overlay", ws);
  });

  test("says what to do where a folder cannot be renamed", async (context) => {
    await needSandbox(context);
    const { ws } = makeFolders({ "src/a.txt": "" });
    const { output, run } = await inDraft(context, "overlay", ws, AUTONOMOUS);
    const command = `node -e 'require("fs").renameSync("src", "lib")'`;
    expect(await output("shell_exec", { command })).toContain("Use mv");
    expect(await run("mv src lib; ls . lib")).toBe(".:\nlib\n\nlib:\na.txt\n");
  });
});

test("a copy reports its progress, keeps modes and times, and does not follow the workspace", async (context) => {
  const { ws } = makeFolders({ "bin/run.sh": "old\n", "b.txt": "" });
  fs.chmodSync(`${ws}/bin/run.sh`, 0o751);
  fs.utimesSync(`${ws}/bin/run.sh`, 1000, 1000);
  const told = [];
  const { run } = await inDraft(context, "copy", ws, {
    ...UNCONFINED,
    onDraftProgress: (...counts) => told.push(counts),
  });
  expect(told.at(-1)).toEqual([3, 3]);
  fs.writeFileSync(`${ws}/bin/run.sh`, "user\n");
  const script = `s = require("fs").statSync("bin/run.sh"); console.log(s.mode.toString(8), s.mtimeMs)`;
  expect(await run(`cat bin/run.sh; node -e '${script}'`)).toBe("old\n100751 1000000\n");
});

test.for(["", "../up", "a/b", ".hidden", "a..b", "x.lock", "-x", "n".repeat(65)])(
  "%j is no name for a draft",
  async (draft) => {
    const { ws } = makeFolders();
    await expect(createRuntime({ workspace: ws, draft })).rejects.toMatchObject({
      code: "invalid_input",
    });
    expect(draftNames(draftsDir(ws))).toEqual([]);
  },
);

test("what a killed process left of a draft is no draft, and goes when the next is made", async (context) => {
  const { ws } = makeFolders({ "a.txt": "" });
  writeFiles(draftsDir(ws), { [`one/view${ws}/half.txt`]: "", "other/view/half.txt": "" });
  expect(draftNames(draftsDir(ws))).toEqual([]);
  const { output } = await inDraft(context, "copy", ws);
  expect((await output("glob", { pattern: "*" })).trim()).toBe("a.txt");
  expect(fs.readdirSync(draftsDir(ws))).toEqual(["one"]);
});

test("a draft is refused where it would have to hold itself, and a journal makes none", async () => {
  const { ws } = makeFolders();
  await expect(
    createRuntime({ workspace: ws, draft: "a", stateDir: `${ws}/state` }),
  ).rejects.toThrow("outside it");
  await expect(openDraftJournal({ workspace: ws, draft: "a" })).rejects.toMatchObject({
    code: "not_found",
  });
});
