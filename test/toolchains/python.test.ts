import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { forEachUser, needInstalled, withProject } from "./support/project.js";
import { startRegistry } from "./support/registry.js";

const FILES = {
  "pyproject.toml": `
[build-system]
requires = ["flit_core"]
build-backend = "flit_core.buildapi"

[project]
name = "squares"
version = "1.0"
description = "Squares numbers in other processes."
dependencies = ["pytest"]
`,
  // The fork server and the manager each listen on a Unix socket, and the pool needs /dev/shm.
  "src/squares.py": `
import multiprocessing

def record(results, number):
    results[number] = number * number

def squares(numbers):
    context = multiprocessing.get_context("forkserver")
    with context.Manager() as manager, context.Pool(2) as pool:
        results = manager.dict()
        pool.starmap(record, [(results, number) for number in numbers])
        return results.copy()
`,
  "tests/test_squares.py": `
from squares import squares

def test_squares():
    assert squares([2, 3]) == {2: 4, 3: 9}
`,
};

const COMMANDS = {
  pip: (index) => [
    "python3 -m venv .venv",
    `.venv/bin/pip install --index-url ${index} .`,
    ".venv/bin/pytest",
  ],
  uv: (index) => [
    `uv sync --default-index ${index}`,
    `uv build --default-index ${index}`,
    "uv run --no-sync pytest",
  ],
};

function addWheels(registry, folder) {
  registry.addFolder("/files", folder);
  for (const wheel of readdirSync(folder).filter((it) => it.endsWith(".whl"))) {
    const name = wheel.split("-")[0].toLowerCase().replaceAll("_", "-");
    registry.routes.set(
      `/simple/${name}/`,
      `<!doctype html><a href="/files/${wheel}">${wheel}</a>`,
    );
  }
}

forEachUser((user) => {
  test.for(["pip", "uv"])(
    "%s builds a package, installs pytest, and runs tests that use multiprocessing",
    async (installer, context) => {
      const wheels = needInstalled(context, "wheels");
      const project = await withProject(context, user, [`${installer} --version`]);
      const registry = await startRegistry();
      addWheels(registry, wheels);
      project.write(FILES);

      const commands = COMMANDS[installer](`${registry.url}/simple`);
      const [, , tested] = await project.run(commands, { registry });
      expect(registry.served).toContainEqual(expect.stringMatching(/^\/files\/pytest-/));
      expect(tested).toContain(" 1 passed ");
    },
  );
});
