import { expect, test } from "vitest";
import { needSandbox } from "#support/sandbox";
import { fixture, newUser, ROOT, read, scriptedModel, write } from "./harness.js";

test("each entry point has its exports", () =>
  newUser().program("exports", fixture("exports.json")));

test("a tool uses its whole context, on a wrapped host", () =>
  newUser({ "d/a.txt": "" }).program("own-tool"));

test("a registry takes a policy, an approver and observers", () => newUser().program("registry"));

test("the runtime has its tools, journal, memory and agent", async () => {
  const { variables } = await scriptedModel(["read_file", { path: "NOTES" }], "Read.");
  await newUser({}, variables).program("runtime");
});

test("a policy's confinement binds commands", async (context) => {
  await needSandbox(context);
  const files = { hidden: "hidden text\n", kept: "kept text\n", open: "open text\n" };
  await newUser(files).program("confinement");
});

test("a strict program compiles, and each entry point has its types", async () => {
  const { app, script } = newUser();
  const imports = Object.entries(JSON.parse(read(fixture("exports.json")))).map(
    ([entry, { values, types }], at) =>
      `import type { ${[...values, ...types].map((it) => `${it} as ${it}${at}`)} } from "${entry}";`,
  );
  const compilerOptions = { strict: true, module: "NodeNext", target: "ES2023", types: ["node"] };
  const files = ["typed.mts", "names.mts"];
  write(app, {
    "names.mts": imports.join("\n"),
    "tsconfig.json": JSON.stringify({ compilerOptions, files }),
  });
  await script(`${ROOT}node_modules/typescript/bin/tsc`, "-p", app, "--noEmit", "--skipLibCheck");
}, 180_000);

test.each([
  ["defaults.json", []],
  ["every-setting.json", [fixture("every-setting.toml")]],
])("the settings are those of %s", async (name, args) => {
  const { app, script } = newUser();
  const settings = JSON.parse(await script(`${app}/settings.mjs`, ...args));
  expect(settings).toMatchObject(JSON.parse(read(fixture(name))));
});
