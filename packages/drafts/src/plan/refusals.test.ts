import * as fs from "node:fs";
import { openDrafts } from "@yantra/runtime";
import { describe, expect, test } from "vitest";
import { KINDS } from "#support/drafts";
import { journalFolderOf, treeOf } from "#support/journal";
import { omitted, withDraft } from "#support/review";
import { git, makeRepository } from "#support/sandbox";

const COMMIT = "-c user.name=T -c user.email=t@example.com commit -q";

describe.for(KINDS)("in a draft that is %s", (kind) => {
  test("what the path rules refuse is named, and neither shown, applied nor copied", async (context) => {
    const paths = { deny: ["*.key", "vault/"], read_only: ["locked"], ask: ["careful"] };
    const config = { policy: { paths: { ...paths, protect_clients: true } } };
    const files = { locked: "l", "old.key": "k" };
    const { sh, drafts, tree, ws, read } = await withDraft(context, kind, files, { config });
    await sh(`mkdir vault sub .Claude; rm old.key; echo ok > sub/ok; echo asked > careful
      for f in new.KEY vault/x locked sub/Yantra.toml sub/yantra.tom\u200cl .Claude/settings.json
      do echo "SEC""RET" > $f; done`);
    const diff = await drafts.diff("one", { ignored: true });
    expect(JSON.stringify(diff)).not.toContain("SECRET");
    const report = await drafts.apply("one", { paths: ["."] });
    expect(omitted(report)).toEqual(
      [".Claude/", "careful", "locked", "new.KEY", "old.key"]
        .concat("sub/Yantra.toml", "sub/yantra.tom\u200cl", "vault/")
        .map((path) => `refused ${path}`),
    );
    expect(Object.keys(tree())).toEqual(["locked", "old.key", "sub/", "sub/ok"]);
    expect(JSON.stringify(treeOf(journalFolderOf(ws)))).not.toContain("SECRET");

    await drafts.apply("one", { paths: ["careful", "locked"] });
    expect([read("careful"), read("locked")]).toEqual(["asked\n", "l"]);
  });

  test("a plugin's code stays, as does a symlink on the way to it", async (context) => {
    const files = { "deps/p/index.js": "" };
    const prepare = (ws) => fs.symlinkSync("deps", `${ws}/node_modules`);
    const { sh, ws, tree } = await withDraft(context, kind, files, { prepare });
    const before = tree();
    await sh("echo x > deps/p/index.js; ln -sfn elsewhere node_modules");
    const drafts = await openDrafts({ workspace: ws, config: { plugins: ["p"] } });
    const report = await drafts.apply("one");
    expect(omitted(report)).toEqual(["refused deps/p/index.js", "refused node_modules"]);
    expect(tree()).toEqual(before);
  });

  test("an ignored file is applied, but shown only on request, also in the journal", async (context) => {
    const { sh, drafts, journal, read } = await withDraft(context, kind, {
      ".gitignore": "local\n",
    });
    await sh("mkdir local; echo token > local/a");
    expect((await drafts.diff("one")).text).not.toContain("token");
    expect((await drafts.diff("one", { ignored: true })).text).toContain("+token");
    await drafts.apply("one");
    expect(read("local/a")).toBe("token\n");
    expect((await journal.diff()).text).not.toContain("token");
  });

  test("a new repository arrives only if it would make git run nothing", async (context) => {
    const { sh, drafts, ws, journal, tree } = await withDraft(context, kind, {
      "half/config": "[core]\npager = x\n",
    });
    const before = tree(true);
    await sh(`for r in good hooked set; do git init -q $r; echo x > $r/x; done
      git -C good add x; git -C good ${COMMIT} -m inner
      echo true > hooked/.git/hooks/pre-commit; git -C set config core.pager x
      git init -q --bare bare; git -C bare config alias.x '!x'
      mkdir pointer half/objects half/refs; echo 'gitdir: ../bare' > pointer/.git; touch half/HEAD`);
    expect((await drafts.diff("one")).text).toContain("created repository good/.git\n");
    expect(omitted(await drafts.apply("one"))).toEqual(
      ["bare/", "half/", "hooked/.git/", "pointer/.git", "set/.git/"].map((it) => `refused ${it}`),
    );
    expect(git(`${ws}/good`, "log", "--format=%s")).toBe("inner\n");
    expect(
      Object.keys(tree(true)).filter(
        (it) => /(\.git|HEAD)\/?$/.test(it) && !it.startsWith("good/"),
      ),
    ).toEqual([]);
    expect(await drafts.list()).toMatchObject([{ changes: 0, commits: 0 }]);
    await journal.undo();
    expect(tree(true)).toEqual(before);
  });

  test("the workspace is not made a bare repository", async (context) => {
    const { sh, drafts, tree } = await withDraft(context, kind);
    await sh("git init -q --bare --template= .; git config core.pager x");
    await drafts.apply("one");
    expect(tree()).toEqual({});
  });

  test("the repository's own files are never applied, and its hooks and config never run", async (context) => {
    const options = { prepare: makeRepository };
    const { sh, drafts, ws, root, read } = await withDraft(context, kind, { a: "a" }, options);
    const config = read(".git/config");
    await sh("touch a; git status");
    expect(await drafts.list()).toMatchObject([{ hasUnappliedWork: false }]);
    const script = `#!/bin/sh\ntouch ${root}/ran\n`;
    await sh(`git ${COMMIT} --allow-empty -m new
      printf '${script}' > .git/hooks/reference-transaction; chmod +x .git/hooks/*
      git config core.fsmonitor 'touch ${root}/ran'`);
    const report = await drafts.apply("one");
    expect(omitted(report)).toEqual([
      "refused .git/hooks/reference-transaction",
      "repository .git/config",
    ]);
    expect(report.branches).toHaveLength(1);
    expect(read(".git/config")).toBe(config);
    expect([`${root}/ran`, `${ws}/.git/hooks/reference-transaction`].filter(fs.existsSync)).toEqual(
      [],
    );
  });
});
