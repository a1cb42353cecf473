import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { writeFiles } from "#support/folders";
import { forEachUser, withProject } from "./support/project.js";
import { asCompanyProxy, FORWARDED, startRegistry } from "./support/registry.js";

const MODULE = "example.test/answer";

const FILES = {
  "go.mod": "module question\n\ngo 1.19\n",
  "main.go": `package main
    import "${MODULE}"
    func main() { println(answer.Get()) }`,
  "main_test.go": `package main
    import ("testing"; "${MODULE}")
    func TestIsKnown(t *testing.T) { if answer.Get() != 42 { t.Fail() } }`,
};

function addModule({ routes }, scratch) {
  const folder = `${MODULE}@v1.0.0`;
  const manifest = `module ${MODULE}\n`;
  writeFiles(`${scratch}/${folder}`, {
    "go.mod": manifest,
    "answer.go": "package answer\nfunc Get() int { return 42 }\n",
  });
  routes.set(`/${MODULE}/@v/list`, "v1.0.0\n");
  routes.set(`/${MODULE}/@v/v1.0.0.info`, JSON.stringify({ Version: "v1.0.0" }));
  routes.set(`/${MODULE}/@v/v1.0.0.mod`, manifest);
  routes.set(
    `/${MODULE}/@v/v1.0.0.zip`,
    execFileSync("zip", ["-qrD", "-", folder], { cwd: scratch }),
  );
}

async function withModule(context, user) {
  const project = await withProject(context, user, ["go version", "zip -v"]);
  const registry = await startRegistry({ address: FORWARDED });
  addModule(registry, project.root);
  project.write(FILES);
  return { project, registry };
}

const getFrom = (url) => `go env -w GOPROXY=${url} GOSUMDB=off && go get ${MODULE}`;

forEachUser((user) => {
  test("go gets a module, builds and runs tests", async (context) => {
    const { project, registry } = await withModule(context, user);
    const [, ran, tested] = await project.run(
      [getFrom(registry.url), "go build && ./question", "go test -v -vet=off"],
      { registry },
    );
    expect(ran).toContain("stderr:\n42");
    expect(tested).toContain("--- PASS: TestIsKnown");
  });

  test("go uses the proxy for a registry that has a name", async (context) => {
    const { project, registry } = await withModule(context, user);
    await project.run([getFrom("http://modules.test")], asCompanyProxy(registry));
    expect(registry.served).toContain(`/${MODULE}/@v/v1.0.0.zip`);
  });
});
