import * as fs from "node:fs";
import { createRuntime } from "@yantra/runtime";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { withCli } from "#support/cli";
import { CANARY, makeFolders, writeFiles } from "#support/folders";
import { git, makeRepository, needSandbox, withSandbox } from "#support/sandbox";

afterEach(() => vi.unstubAllEnvs());

function asUser() {
  const config = "[user]\nname = Some User\nemail = user@example.com\n[commit]\ngpgsign = true\n";
  vi.stubEnv("HOME", makeFolders({ ".gitconfig": config, ".config/git/ignore": "*.swp\n" }).ws);
  vi.stubEnv("XDG_CONFIG_HOME", "");
}

async function runIn(workspace, command) {
  const { registry, close } = await createRuntime({ workspace, config: { profile: "autonomous" } });
  onTestFinished(close);
  return (await registry.execute("shell_exec", { command })).output;
}

test("add, commit and checkout work under the user's name, and tracking is kept", async (context) => {
  asUser();
  const { ws, run } = await withSandbox(
    context,
    { a: "a" },
    { policy: { paths: { deny: [".env"] } } },
  );
  makeRepository(ws);
  writeFiles(ws, { b: "b", "b.swp": "", ".env": CANARY });
  const command =
    "git checkout -q --track -b work main && git add -A && git commit -qm second && git remote add up https://example.com/r.git";
  expect(await run(command)).toBe("exit_code: 0\nstdout:\nstderr:\n");
  expect(git(ws, "show", "--format=%an %D", "--name-only")).toBe("Some User HEAD -> work\n\nb\n");
  expect(git(ws, "config", "branch.work.merge") + git(ws, "remote")).toBe("refs/heads/main\nup\n");
});

const BAD =
  "printf '#!/bin/sh\\ntouch %s/ran\\n' \"$PWD\" > bad; chmod +x bad; G=.git; B=$PWD/bad;";

test.for([
  "cp bad $G/hooks/pre-commit",
  "mv $G/hooks $G/old; mkdir $G/hooks; cp bad $G/hooks/pre-commit",
  "git config core.fsmonitor $B",
  "mkdir h; cp bad h/pre-commit; git config core.hooksPath h",
  "git config -f inc core.fsmonitor $B; git config include.path ../inc",
  "git config -f c core.fsmonitor $B; ln -sf ../c $G/config",
  "git config filter.x.clean $B; echo '* filter=x' > .gitattributes",
  "git config extensions.worktreeConfig true; git config --worktree core.fsmonitor $B",
  "cp -r $G copy; git config -f copy/config core.fsmonitor $B; echo ../copy > $G/commondir",
  "cp -r $G copy; git config -f copy/config core.fsmonitor $B; mv $G gone; mv copy $G",
  "git config core.fsmonitor $B; chmod 500 $G; trap '' TERM; (sleep 0.2; chmod 700 $G; git config core.fsmonitor $B) &",
  "git init -q sub; cd sub; git commit -q --allow-empty -m x; git config core.fsmonitor $B; cd ..; git add sub",
  "git init -q --separate-git-dir store sub; cd sub; git commit -q --allow-empty -m x; git config core.fsmonitor $B; cd ..; git add sub",
  "ln -sf ../ran $G/COMMIT_EDITMSG",
])("after %s, the user's git runs nothing of it", async (command, context) => {
  asUser();
  const { ws, run } = await withSandbox(context, { a: "a" });
  makeRepository(ws);
  expect(await run(`${BAD} ${command}`)).toMatch(/^note: the sandbox/m);
  fs.rmSync(`${ws}/ran`, { force: true });
  fs.chmodSync(`${ws}/.git`, 0o755);
  git(ws, "status");
  git(ws, "add", "--all");
  git(ws, "commit", "--message=mine");
  expect(fs.existsSync(`${ws}/ran`)).toBe(false);
});

test("of one command's changes the harmless are kept, the others named, and the user's left alone", async (context) => {
  const { ws, run } = await withSandbox(context);
  makeRepository(ws);
  await run("true");
  git(ws, "config", "alias.mine", "!echo mine");
  git(ws, "remote", "add", "origin", "https://example.com/a.git");
  const output = await run(
    "git config pull.rebase true; git config core.pager x; git remote set-url origin https://example.com/b.git",
  );
  expect(output).toContain('".git/config" (remote.origin.url, core.pager)');
  expect(git(ws, "config", "--local", "--get-regexp", "alias|pull|pager|url")).toBe(
    "alias.mine !echo mine\nremote.origin.url https://example.com/a.git\npull.rebase true\n",
  );
});

test("a background command cannot write the repository, and the user still can meanwhile", async (context) => {
  const { ws, run, output } = await withSandbox(context);
  makeRepository(ws);
  await run("git config core.pager x; sleep 60", { background: true });
  expect(await output("shell_process", { action: "read", id: "p1", wait_secs: 20 })).toContain(
    "Read-only",
  );
  git(ws, "config", "core.editor", "mine");
  expect(await run("git config core.editor")).toBe("exit_code: 0\nstdout:\nmine\nstderr:\n");
});

test("one session does not put back what another has undone", async (context) => {
  const { ws, registry } = await withSandbox(context);
  makeRepository(ws);
  const run = (sessionId, command) => registry.execute("shell_exec", { command }, { sessionId });
  const first = run(
    "a",
    "git config core.pager x; touch set; until test -e seen; do sleep 0.05; done",
  );
  await vi.waitFor(() => fs.statSync(`${ws}/set`), { timeout: 20_000 });
  await Promise.all([
    first,
    run("b", "touch seen; while git config core.pager; do sleep 0.05; done"),
  ]);
  expect(fs.readFileSync(`${ws}/.git/config`, "utf8")).not.toContain("pager");
});

test("what a command did to the config is undone even if Yantra is killed", async (context) => {
  await needSandbox(context);
  const { ws, root, start } = withCli();
  makeRepository(ws);
  fs.mkdirSync(`${root}/tmp`);
  const command = "command=git config core.pager x; touch set; sleep 60";
  const { child } = start(["--profile", "autonomous", "call", "shell_exec", command], {
    env: { TMPDIR: `${root}/tmp` },
  });
  await vi.waitFor(() => fs.statSync(`${ws}/set`), { timeout: 20_000 });
  child.kill("SIGKILL");
  await vi.waitFor(() => expect(fs.readdirSync(`${root}/tmp`)).toEqual([]), { timeout: 20_000 });
  expect(fs.readFileSync(`${ws}/.git/config`, "utf8")).not.toContain("pager");
});

test("a linked worktree can commit, without its main tree or its redirection in reach", async (context) => {
  await needSandbox(context);
  asUser();
  const { ws, root } = makeFolders({ a: "a" });
  makeRepository(ws);
  writeFiles(ws, { untracked: CANARY });
  git(ws, "worktree", "add", `${root}/linked`);
  const command = `echo b > b; git add -A; git commit -qm second; cat ${ws}/untracked; cp b $(echo .git); git config core.pager x`;
  expect(await runIn(`${root}/linked`, command)).not.toContain(CANARY);
  expect(git(`${root}/linked`, "show", "--format=%s", "--name-only")).toBe("second\n\nb\n");
  expect(fs.readFileSync(`${ws}/.git/config`, "utf8")).not.toContain("pager");
});

test("a .git file that names somebody else's repository opens nothing", async (context) => {
  await needSandbox(context);
  const { ws, outside } = makeFolders();
  makeRepository(outside);
  writeFiles(ws, { ".git": `gitdir: ${outside}/.git\n` });
  expect(await runIn(ws, "git show HEAD:secret.txt")).toMatch(/^exit_code: 128/);
});

test("a subfolder of a repository commits its own changes only", async (context) => {
  await needSandbox(context);
  asUser();
  const { ws } = makeFolders({ top: "top", "other/f": "f", "app/a": "a" });
  makeRepository(ws);
  writeFiles(ws, { ".env": CANARY, "other/private/x": CANARY });
  const command =
    "cat ../.env ../other/private/x; touch ../new; echo b > b; git add -A && git commit -qam second";
  const output = await runIn(`${ws}/app`, command);
  expect([output.includes(CANARY), fs.existsSync(`${ws}/new`)]).toEqual([false, false]);
  expect(git(ws, "show", "--format=%s", "--name-status")).toBe("second\n\nA\tapp/b\n");
});

test("a new repository, a clone and a worktree inside the workspace work", async (context) => {
  asUser();
  const { run } = await withSandbox(context);
  const make =
    "git init -q -b main a; cd a; git commit -q --allow-empty -m x; git worktree add -q ../w; git clone -q . ../c";
  expect(await run(make)).not.toContain("note:");
  expect(await run("git -C w status -s && git -C c pull -q")).toMatch(/^exit_code: 0/);
});

test("worktrees that cannot be seen are not pruned", async (context) => {
  const { ws, outside, run } = await withSandbox(context);
  makeRepository(ws);
  git(ws, "worktree", "add", `${outside}/linked`);
  await run("git worktree prune");
  expect(git(`${outside}/linked`, "branch", "--show-current")).toBe("linked\n");
});

test("a submodule can be moved, and so can a folder that holds a yantra.toml", async (context) => {
  const { ws, outside, run } = await withSandbox(context, { "old/demo/yantra.toml": "" });
  for (const folder of [outside, ws]) makeRepository(folder);
  git(ws, "-c", "protocol.file.allow=always", "submodule", "add", outside, "sub");
  expect(await run("mkdir lib && git mv sub lib/sub && mv old new")).toBe(
    "exit_code: 0\nstdout:\nstderr:\n",
  );
  expect(git(`${ws}/lib/sub`, "status", "--short")).toBe("");
  expect(fs.readdirSync(`${ws}/new/demo`)).toEqual(["yantra.toml"]);
});
