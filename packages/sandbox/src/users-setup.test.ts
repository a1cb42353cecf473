// What the user has set up on their machine works in the sandbox, or a note says why not.
import * as fs from "node:fs";
import { expect, test, vi } from "vitest";
import { makeFolders, writeFiles } from "#support/folders";
import { git, makeRepository, withSandbox } from "#support/sandbox";

const WHO = "[user]\nname = A\nemail = a@example.com\n";
const COMMIT = "echo secret > a.bin; git add -A && git commit -qm more";

function withHome(files) {
  const { ws: home } = makeFolders(files);
  for (const [path, text] of Object.entries(files))
    if (text.startsWith("#!")) fs.chmodSync(`${home}/${path}`, 0o755);
  vi.stubEnv("HOME", home);
  return home;
}

test.for([
  ["runs", "tr a-z A-Z", "SECRET\n"],
  ["stops the commit if it cannot run", "~/private/filter", undefined],
])("a filter in the global config %s", async ([, command, stored], context) => {
  withHome({
    ".gitconfig": `${WHO}[filter "shout"]\nclean = ${command}\n`,
    ".config/git/attributes": "*.bin filter=shout\n",
    "private/filter": "#!/bin/sh\ncat\n",
  });
  const { ws, run } = await withSandbox(context);
  makeRepository(ws);
  const output = await run(COMMIT);
  if (stored) expect(git(ws, "show", "HEAD:a.bin")).toBe(stored);
  else
    expect([output, git(ws, "ls-files")]).toEqual([
      expect.stringMatching(/note: .*private\/filter.*sandbox\.readable/),
      "",
    ]);
});

test.for(["global", "local", "linked folder", "linked hook"])(
  "a hook outside the workspace runs (%s), and nothing else there is shown",
  async (kind, context) => {
    const isGlobal = kind === "global" || kind === "linked folder";
    const home = withHome({
      ".gitconfig":
        WHO +
        (isGlobal
          ? `[core]\nhooksPath = ~/${kind === "global" ? "dotfiles/hooks" : "link"}\n`
          : ""),
      "dotfiles/hooks/pre-commit": "#!/bin/sh\necho found a secret; exit 1\n",
      "dotfiles/token": "CANARY",
    });
    fs.symlinkSync("dotfiles/hooks", `${home}/link`);
    const { ws, run } = await withSandbox(context);
    makeRepository(ws);
    if (kind === "local") git(ws, "config", "core.hooksPath", `${home}/dotfiles/hooks`);
    if (kind === "linked hook")
      fs.symlinkSync(`${home}/dotfiles/hooks/pre-commit`, `${ws}/.git/hooks/pre-commit`);
    expect(await run(COMMIT)).toMatch(/^exit_code: 1.*found a secret/s);
    expect(await run("cat ~/dotfiles/token")).not.toContain("CANARY");
  },
);

test.for(["its own config", "a conditional include"])(
  "a repository below the workspace has the hooks that %s names",
  async (source, context) => {
    const home = withHome({
      ".gitconfig": `${WHO}[includeIf "gitdir:work/"]\npath = work-config\n`,
      "work-config": source === "its own config" ? "" : "[core]\nhooksPath = ~/hooks\n",
      "hooks/pre-commit": "#!/bin/sh\necho found a secret; exit 1\n",
    });
    const { ws, run } = await withSandbox(context, { "work/a": "", "play/a": "" });
    for (const name of ["work", "play"]) makeRepository(`${ws}/${name}`);
    if (source === "its own config") git(`${ws}/work`, "config", "core.hooksPath", `${home}/hooks`);
    expect(await run(COMMIT, { cwd: "work" })).toMatch(/^exit_code: 1.*found a secret/s);
    expect(await run(COMMIT, { cwd: "play" })).toMatch(/^exit_code: 0/);
  },
);

test("a hook that is a link into the workspace cannot be steered at the user's files", async (context) => {
  const home = withHome({ "private/script": "#!/bin/sh\n# CANARY\n" });
  const { ws, run } = await withSandbox(context);
  makeRepository(ws);
  fs.symlinkSync("../../hook", `${ws}/.git/hooks/pre-commit`);
  fs.symlinkSync(`${home}/private/script`, `${ws}/hook`);
  expect(await run("cat hook")).not.toContain("CANARY");
});

test("a venv on a managed Python works, and one on another gets a note", async (context) => {
  const script = "#!/bin/sh\necho ran\n";
  const home = withHome({
    ".local/share/uv/python/3.12/bin/python3": script,
    "conda/bin/python3": script,
  });
  const { ws, run, stdout } = await withSandbox(context, { "uv/bin/a": "", "other/bin/a": "" });
  fs.symlinkSync(`${home}/.local/share/uv/python/3.12/bin/python3`, `${ws}/uv/bin/python`);
  fs.symlinkSync(`${home}/conda/bin/python3`, `${ws}/other/bin/python`);
  expect(await stdout("uv/bin/python")).toBe("ran\n");
  expect(await run("other/bin/python")).toContain(
    `"${home}/conda". Ask the user to add it to sandbox.readable`,
  );
});

test.for(["link", "separate", "shared"])(
  "a repository that lies elsewhere (%s) gets a note, whose advice works",
  async (kind, context) => {
    withHome({ ".gitconfig": WHO });
    const { root, ws: other } = makeFolders({ a: "" });
    makeRepository(other);
    const workspace = `${root}/clone`;
    const flags = {
      link: [],
      separate: [`--separate-git-dir=${root}/store`],
      shared: ["--shared"],
    }[kind];
    git(root, "clone", "--no-hardlinks", ...flags, other, workspace);
    if (kind === "link") {
      fs.renameSync(`${workspace}/.git`, `${root}/store`);
      fs.symlinkSync("../store", `${workspace}/.git`);
    }
    const { run } = await withSandbox(context, {}, {}, { workspace });
    const [, path, setting] = /note: .*?"(.*?)".*sandbox\.(\w+)/.exec(await run("git status"));
    const advised = await withSandbox(
      context,
      {},
      { sandbox: { [setting]: [path] } },
      { workspace },
    );
    expect(await advised.run(COMMIT)).toMatch(/^exit_code: 0/);
    expect(await advised.run("git config core.fsmonitor ./mine")).toContain("did not keep");
  },
);

test("git does not start to track yantra.toml, and says why it cannot change one that it does", async (context) => {
  withHome({ ".gitconfig": WHO });
  const { ws, run, stdout } = await withSandbox(context);
  makeRepository(ws);
  writeFiles(ws, { "yantra.toml": "" });
  expect(await stdout(`git checkout -qb side; ${COMMIT}; git ls-files`)).toBe("a.bin\n");
  git(ws, "add", "yantra.toml");
  git(ws, "commit", "--message=shared");
  expect(await run("git checkout main")).toContain("note: git tracks yantra.toml");
});

test.for(["a rename", "a delete and a write"])(
  "a command is stopped when a denied file is saved by %s, and only then",
  async (how, context) => {
    const { ws, run, output } = await withSandbox(
      context,
      { ".env": "old" },
      { policy: { paths: { deny: [".env"] } } },
    );
    await run("echo up; sleep 15; cat .env", { background: true });
    writeFiles(ws, { ".env": "in place" });
    const read = (wait_secs) =>
      output("shell_process", { action: "read", id: "p1", until_exit: true, wait_secs });
    expect(await read(0.3)).toContain("state: running");
    // A new file may be given the inode of the first.
    for (const _ of [1, 2]) {
      if (how !== "a rename") fs.rmSync(`${ws}/.env`);
      writeFiles(ws, { [how === "a rename" ? "next" : ".env"]: "CANARY" });
      if (how === "a rename") fs.renameSync(`${ws}/next`, `${ws}/.env`);
    }
    expect(await read(20)).toMatch(
      /output:\nnote: the sandbox stopped the command, since .*\.env" was replaced/,
    );
    expect(await run("cat .env")).not.toContain("CANARY");
  },
);
