import { expect, test } from "vitest";
import { writeFiles } from "#support/folders";
import { forEachUser, withProject } from "./support/project.js";
import { startRegistry, tarball } from "./support/registry.js";

const LIBRARY = {
  "CMakeLists.txt": "add_library(answer answer.c)\n",
  "answer.c": "int answer(void) { return 42; }\n",
};

const files = (url) => ({
  "CMakeLists.txt": `
    cmake_minimum_required(VERSION 3.24)
    project(question C)
    include(FetchContent)
    FetchContent_Declare(answer URL ${url})
    FetchContent_MakeAvailable(answer)
    add_executable(question question.c)
    target_link_libraries(question answer)
    enable_testing()
    add_test(NAME is_known COMMAND question)
  `,
  "question.c": "int answer(void);\nint main(void) { return answer() != 42; }\n",
});

forEachUser((user) => {
  test("cmake fetches a library, builds and runs tests", async (context) => {
    const probes = ["cmake --version", "make --version", "cc --version"];
    const project = await withProject(context, user, probes);
    const registry = await startRegistry();
    writeFiles(`${project.root}/answer`, LIBRARY);
    registry.routes.set("/answer.tar.gz", tarball(project.root, "answer"));
    project.write(files(`${registry.url}/answer.tar.gz`));

    const [, , tested] = await project.run(
      ["cmake -B build", "cmake --build build --parallel 2", "ctest --test-dir build"],
      { registry },
    );
    expect(tested).toMatch(/is_known \.+ +Passed/);
  });
});
