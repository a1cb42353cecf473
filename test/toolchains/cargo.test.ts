import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { writeFiles } from "#support/folders";
import { forEachUser, withProject } from "./support/project.js";
import { startRegistry, tarball } from "./support/registry.js";

const manifest = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`;

function addCrate({ routes, url }, scratch) {
  writeFiles(`${scratch}/answer-1.0.0`, {
    "Cargo.toml": manifest("answer"),
    "src/lib.rs": "pub fn get() -> u32 { 42 }",
  });
  const crate = tarball(scratch, "answer-1.0.0");
  const cksum = createHash("sha256").update(crate).digest("hex");
  const entry = { name: "answer", vers: "1.0.0", deps: [], features: {}, cksum };
  routes.set("/config.json", JSON.stringify({ dl: `${url}/crates` }));
  routes.set("/an/sw/answer", JSON.stringify(entry));
  routes.set("/crates/answer/1.0.0/download", crate);
}

forEachUser((user) => {
  test("cargo adds a crate from a sparse registry, builds and runs tests", async (context) => {
    const project = await withProject(context, user, ["cargo --version", "cc --version"]);
    const registry = await startRegistry();
    addCrate(registry, project.root);
    project.write({
      ".cargo/config.toml": `[registries.local]\nindex = "sparse+${registry.url}/"\n`,
      "Cargo.toml": manifest("question"),
      "src/main.rs": `
        fn main() { println!("{}", answer::get()); }
        #[test]
        fn is_known() { assert_eq!(answer::get(), 42); }`,
    });

    const [, ran, tested] = await project.run(
      ["cargo add --registry local answer", "cargo run", "cargo test"],
      { registry },
    );
    expect(ran).toContain("stdout:\n42\n");
    expect(tested).toContain("test result: ok. 1 passed");
  });
});
