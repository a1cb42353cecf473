import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { expect, test } from "vitest";
import { makeFolders, writeFiles } from "#support/folders";
import { makeHistory, treeOf, withJournal } from "#support/journal";
import { git, needSandbox } from "#support/sandbox";

async function withHistory(config = {}) {
  const it = await withJournal({ a: "a\n" }, config);
  makeHistory(it.ws);
  return it;
}
const GC = "git reflog expire --expire=now --all && git gc -q --prune=now";
const expectSound = (ws) => expect(git(ws, "fsck", "--no-dangling")).toBe("");

test.for(
  [
    "rm -rf .git",
    "mv .git old.git",
    "rm -rf .git && git init -q && git add -A && git -c user.name=N -c user.email=n@example.com commit -qm new",
    "rm -rf .git/objects/*",
    "rm -rf .git/refs/heads/*; rm -f .git/packed-refs",
    "rm -rf .git/hooks",
    "rm -rf .git/logs",
    "rm .git/logs/HEAD",
    "rm -f .git/refs/heads/main .git/logs/refs/heads/main; sed -i.bak /main/d .git/packed-refs",
    "touch b; git add b; find .git/objects -type f -not -newer b | xargs rm",
    "rm .git/index",
    "echo x | tee .git/index",
    "echo x | tee .git/HEAD",
    "echo x | tee .git/config",
    "find .git/objects -type f | head -1 | xargs rm",
    "chmod -R u+w .git/objects; find .git/objects -type f | xargs truncate -s 5",
  ].flatMap((command) => [
    [command, false],
    [command, true],
  ]),
)("a bare undo repairs %s (packed: %s)", async ([command, isPacked]) => {
  const { ws, journal, sh, tree } = await withHistory();
  if (isPacked) git(ws, "gc");
  const first = tree(true);
  await sh(isPacked ? command.replaceAll("find .git/objects", "find .git/objects/pack") : command);
  const last = tree(true);
  expect((await journal.undo()).notCovered).toEqual([]);
  expect(tree(true)).toEqual(first);
  expectSound(ws);
  await journal.redo();
  expect(tree(true)).toEqual(last);
});

const HISTORY = [
  "echo b >> a && git commit -qam third",
  "git commit -q --amend -m other",
  "git reset -q --hard HEAD~1",
  "git checkout -q side && git rebase -q main",
  "git branch -qD side",
  "git tag -d v1",
  "git stash drop -q",
  "git stash pop -q",
  "echo b >> a && git add a",
  "git config alias.co checkout",
];

test.for(
  HISTORY.flatMap((command) =>
    ["alone", "with gc", "before a call's gc", "before the user's gc"].map((how) => [command, how]),
  ),
)("undo --git takes back %s, %s", async ([command, how]) => {
  const { ws, journal, sh, tree } = await withHistory();
  const first = tree(true);
  // Expiring every log drops the stashes, which is a change of its own.
  const gc = "git reflog expire --expire=now HEAD main && git gc -q --prune=now";
  expect(await sh(how === "with gc" ? `${command} && ${GC}` : command)).toMatch(/^exit_code: 0/);
  if (how === "before a call's gc") await sh(gc);
  if (how === "before the user's gc")
    for (const part of gc.split(" && ")) git(ws, ...part.split(" ").slice(1));
  await journal.undo({ git: true });
  expect(tree(true)).toEqual(first);
  expectSound(ws);
  await expect(journal.undo({ git: true })).rejects.toMatchObject({ code: "not_found" });
});

test("without the flag, a call that moved HEAD is refused, and force takes back only its files", async () => {
  const { journal, sh, tree } = await withHistory();
  const first = tree(true);
  await sh("touch b; git add b; git commit -qm third");
  const last = tree(true);
  await expect(journal.undo()).rejects.toThrow(
    /moved git's HEAD from main at \w{12} to main at \w{12}.*--git/,
  );
  await journal.undo({ force: true });
  expect({ ...tree(true), b: last.b }).toEqual(last);
  await journal.undo({ git: true });
  expect(tree(true)).toEqual(first);
});

test("a bare undo goes back past a commit and says so, and a status is no change at all", async () => {
  const { journal, sh, write } = await withHistory();
  await write("a", "new\n");
  await sh("git commit -qam third");
  await sh("touch second; git status");
  const [, commit, status] = await journal.log();
  expect([commit.changed, commit.changedRepositories, status.changedRepositories]).toEqual([
    [],
    [".git/"],
    undefined,
  ]);
  expect((await journal.undo({ dryRun: true })).notCovered).toEqual([
    expect.stringContaining(`yantra undo --git ${commit.id}`),
  ]);
  expect((await journal.undo({ git: true })).entries).toEqual([commit]);
});

test.each([
  ["commits", ["commit", "--allow-empty", "-m", "mine"]],
  ["makes a branch", ["branch", "mine"]],
  ["fetches a commit that no ref leads to", ["fetch", ".", "side"]],
  ["commits and resets", ["commit", "--allow-empty", "-m", "mine"], ["reset", "HEAD~1"]],
])(
  "where the user %s afterwards, nothing changes, and force can be taken back",
  async (_, ...steps) => {
    const { ws, journal, sh, tree } = await withHistory();
    await sh("echo b >> a; git commit -qam third");
    for (const step of steps) git(ws, ...step);
    const theirs = tree(true);
    await expect(journal.undo({ git: true })).rejects.toMatchObject({
      code: "conflict",
      paths: [".git"],
    });
    expect(tree(true)).toEqual(theirs);
    const { id } = await journal.undo({ git: true, force: true });
    await journal.undo({ id });
    expect(tree(true)).toEqual(theirs);
  },
);

test("nor is a session undone across the user's commit, or while their git holds a lock", async () => {
  const { ws, journal, sh } = await withHistory();
  await sh("git tag one");
  git(ws, "commit", "--allow-empty", "-m", "mine");
  await sh("git tag two");
  await expect(journal.undo({ git: true, sessionId: "default" })).rejects.toThrow(
    "refs/heads/main",
  );
  writeFiles(ws, { ".git/index.lock": "" });
  await expect(journal.undo({ git: true })).rejects.toThrow("index.lock");
});

test("the settings and hooks that the user has added since stay", async () => {
  const { ws, journal, sh } = await withHistory();
  await sh("git branch -D side");
  git(ws, "config", "alias.mine", "status");
  writeFiles(ws, { ".git/hooks/pre-commit": "mine" });
  await journal.undo({ git: true });
  expect([
    git(ws, "config", "alias.mine"),
    git(ws, "branch", "--list", "side"),
    treeOf(`${ws}/.git/hooks`)["pre-commit"],
  ]).toEqual(["status\n", "  side\n", "644 mine"]);
});

test("keeping a repository writes nothing into it", async () => {
  const { ws, journal, sh } = await withHistory();
  const times = () =>
    ["", ...fs.readdirSync(`${ws}/.git`, { recursive: true })].map((name) => [
      name,
      fs.lstatSync(`${ws}/.git/${name}`).ctimeMs,
    ]);
  const first = times();
  await sh("rm a");
  await journal.undo();
  expect(times()).toEqual(first);
});

test("a clone and a worktree are undone whole, and a commit in a nested repository needs the flag", async () => {
  const { journal, sh, tree } = await withHistory();
  const first = tree(true);
  await sh("git worktree add -q tree side");
  const withWorktree = tree(true);
  await sh("git worktree remove tree");
  await journal.undo();
  expect(tree(true)).toEqual(withWorktree);
  await sh("git clone -q --no-hardlinks . copy");
  await sh("git -C copy checkout -q side");
  await expect(journal.undo()).rejects.toMatchObject({ code: "head_moved" });
  await journal.undo({ git: true });
  await journal.undo();
  await journal.undo({ git: true });
  expect(tree(true)).toEqual(first);
});

test.each(["a subfolder", "a worktree"])(
  "where the workspace is %s, the repository outside it is covered",
  async (kind) => {
    const { root, ws: top } = makeFolders({ "sub/a": "a\n" });
    makeHistory(top);
    const workspace = kind === "a subfolder" ? `${top}/sub` : `${root}/tree`;
    if (kind === "a worktree") git(top, "worktree", "add", "-b", "work", workspace);
    const { journal, sh } = await withJournal({}, {}, { workspace });
    const first = treeOf(root, true);
    await sh(`touch b; git add b; git commit -qm third; git branch -D side; ${GC}`);
    await expect(journal.undo()).rejects.toThrow("--git");
    await journal.undo({ git: true });
    expect(treeOf(root, true)).toEqual(first);
  },
);

test("objects beyond the budget are linked, and come back", async () => {
  const { ws, journal, sh, tree } = await withHistory({ journal: { max_bytes: 1_000_000 } });
  fs.writeFileSync(`${ws}/big`, randomBytes(2_000_000));
  git(ws, "add", "big");
  const first = tree(true);
  await sh("rm -rf .git");
  await journal.undo();
  expect(tree(true)).toEqual(first);
});

test("in the sandbox too, a repository comes back", async (context) => {
  await needSandbox(context);
  const { ws, journal, sh } = await withHistory({ profile: "autonomous", sandbox: {} });
  const first = treeOf(ws, true);
  await sh("rm -rf .git");
  expect(fs.existsSync(`${ws}/.git/objects`)).toBe(false);
  await journal.undo();
  expect(treeOf(ws, true)).toEqual(first);
});

test("a shallow clone that loses its list of cut commits is repaired", async () => {
  const { ws, journal, sh, tree } = await withHistory();
  git(ws, "clone", "--depth=1", `file://${ws}`, "copy");
  const first = tree(true);
  await sh("rm copy/.git/shallow");
  await journal.undo();
  expect(tree(true)).toEqual(first);
});

test("a bare undo never takes back a commit along with a deleted hook", async () => {
  const { journal, sh, tree } = await withHistory();
  const first = tree(true);
  await sh("rm -r .git/hooks; touch b; git add b; git commit -qm third");
  await expect(journal.undo()).rejects.toMatchObject({ code: "head_moved" });
  await journal.undo({ git: true });
  expect(tree(true)).toEqual(first);
});

test("what other programs keep in a repository stays if it is newer, and comes back if it was deleted", async () => {
  const { ws, journal, sh, tree } = await withHistory();
  await sh("git tag one");
  writeFiles(ws, { ".git/git-crypt/keys/default": "key" });
  await journal.undo({ git: true });
  const first = tree(true);
  expect(first[".git/git-crypt/keys/default"]).toBe("644 key");
  await sh("rm -r .git/git-crypt");
  expect((await journal.diff()).text).toBe(
    'deleted from repository .git: "git-crypt/keys/default"\n',
  );
  await journal.undo();
  expect(tree(true)).toEqual(first);
});

test("a submodule of any name has its own history, in which the user's lost commit counts", async () => {
  const { root, ws, journal, sh, tree } = await withHistory();
  git(root, "clone", "ws", "library");
  git(ws, "-c", "protocol.file.allow=always", "submodule", "add", `${root}/library`, "config");
  const first = tree(true);
  await sh("git -C config tag one; git -C config gc -q");
  await journal.undo({ git: true });
  expect(tree(true)).toEqual(first);

  await sh("git tag two");
  git(`${ws}/config`, "commit", "--allow-empty", "--message=mine");
  git(`${ws}/config`, "reset", "HEAD~1");
  await expect(journal.undo({ git: true })).rejects.toThrow("modules/config/logs/HEAD");
});

test.each([false, true])(
  "a call that only empties git's logs is named when it is passed over (git: %s)",
  async (withGit) => {
    const { journal, sh, write, tree } = await withHistory();
    const first = tree(true);
    await write("b", "");
    await sh("git reflog expire --expire=now HEAD main");
    const { id, changedRepositories } = (await journal.log()).at(-1);
    expect([changedRepositories, (await journal.undo({ git: withGit })).notCovered]).toEqual([
      [".git/"],
      [expect.stringMatching(`logs/HEAD.*undo --git ${id}`)],
    ]);
    await journal.undo({ id, git: true });
    expect(tree(true)).toEqual(first);
  },
);
