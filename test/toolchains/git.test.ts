import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeFiles } from "#support/folders";
import { git, makeRepository } from "#support/sandbox";
import { forEachUser, withProject } from "./support/project.js";
import { asCompanyProxy, FORWARDED, startRegistry } from "./support/registry.js";

const LARGE = "Stands for a large file.\n";
const OID = createHash("sha256").update(LARGE).digest("hex");
const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${OID}\nsize ${LARGE.length}\n`;

const SCANNER = `#!/bin/sh
git diff --cached | grep -q SECRET || exit 0
echo "The scanner found a secret." >&2
exit 1
`;

/** A repository whose owner has run `git lfs install`. `outside` is that owner's own git. */
async function withRepository(context, user) {
  const project = await withProject(context, user, ["git lfs version"]);
  const env = { ...project.env, GIT_CONFIG_NOSYSTEM: "1" };
  const outside = (...args) =>
    execFileSync("git", args, { cwd: project.ws, env, encoding: "utf8", stdio: "pipe" });
  makeRepository(project.ws);
  outside("config", "--global", "user.name", "Test");
  outside("config", "--global", "user.email", "test@example.com");
  outside("lfs", "install");
  return { ...project, outside };
}

/** Git LFS's batch API for one object, which `transfer` receives or gives. */
function addLfs({ routes }, remote, transfer) {
  const { origin, pathname } = new URL(remote);
  routes.set("/object", transfer);
  routes.set(`${pathname}/info/lfs/objects/batch`, (body, response) => {
    const { operation, objects } = JSON.parse(body);
    const actions = { [operation]: { href: `${origin}/object` } };
    response.setHeader("content-type", "application/vnd.git-lfs+json");
    return JSON.stringify({ objects: objects.map((it) => ({ ...it, actions })) });
  });
}

forEachUser((user) => {
  test("git commits a large file as a pointer, and LFS uploads it through the proxy", async (context) => {
    const project = await withRepository(context, user);
    const registry = await startRegistry();
    const uploads = [];
    const remote = "http://git.test/app.git";
    addLfs(registry, remote, (body) => void uploads.push(String(body)));
    project.outside("remote", "add", "origin", remote);
    project.write({ "model.bin": LARGE });

    await project.run(
      [
        "git lfs track '*.bin'",
        "git add --all && git commit --message=model",
        "git lfs push --all origin main",
      ],
      asCompanyProxy(registry),
    );
    expect(git(project.ws, "show", "HEAD:model.bin")).toBe(POINTER);
    expect(uploads).toEqual([LARGE]);
  });

  test("git adds a submodule with a large file, which also works outside", async (context) => {
    const project = await withRepository(context, user);
    const registry = await startRegistry({ address: FORWARDED });
    const remote = `${registry.url}/library.git`;
    const library = `${project.root}/library`;
    writeFiles(library, { ".gitattributes": "*.bin filter=lfs -text\n", "model.bin": POINTER });
    makeRepository(library);
    git(library, "update-server-info");
    registry.addFolder("/library.git", `${library}/.git`);
    addLfs(registry, remote, LARGE);

    await project.run(
      [
        `git submodule add ${remote} library`,
        "git commit --message=library",
        "git submodule deinit library",
        "git submodule update --init",
      ],
      { registry },
    );
    expect(readFileSync(`${project.ws}/library/model.bin`, "utf8")).toBe(LARGE);
    const commit = git(library, "rev-parse", "HEAD").trim();
    expect(project.outside("submodule", "status")).toContain(` ${commit} library`);
    expect(project.outside("status", "--porcelain")).toBe("");
  });

  test.for([".git/hooks", "a global core.hooksPath"])(
    "the user's hook in %s stops one commit, and lets another through",
    async (place, context) => {
      const project = await withRepository(context, user);
      const isGlobal = place !== ".git/hooks";
      const hooks = isGlobal ? `${project.home}/.githooks` : `${project.ws}/.git/hooks`;
      if (isGlobal) project.outside("config", "--global", "core.hooksPath", "~/.githooks");
      writeFiles(hooks, { "pre-commit": SCANNER });
      chmodSync(`${hooks}/pre-commit`, 0o755);
      project.write({ "plain.txt": "Hello\n", "leak.txt": "SECRET\n" });

      const [, refused] = await project.run([
        "git add plain.txt && git commit --message=plain",
        "git add leak.txt && ! git commit --message=leak",
      ]);
      expect(refused).toContain("The scanner found a secret.");
      expect(git(project.ws, "log", "--format=%s")).toBe("plain\nfirst\n");
    },
  );
});
