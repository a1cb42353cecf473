import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root: string = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import the sources. Those under apps/ and test/ also run what was built.
    alias: [
      { find: /^#support\/(.*)$/, replacement: `${root}test/support/$1.ts` },
      { find: /^@yantra\/server\/(.*)$/, replacement: `${root}apps/server/src/$1.ts` },
      { find: /^@yantra\/(.*)\/(.*)$/, replacement: `${root}packages/$1/src/$2.ts` },
      { find: "@yantra/server", replacement: `${root}apps/server/src/index.ts` },
      { find: /^@yantra\/tool-(.*)$/, replacement: `${root}packages/tools/$1/src/index.ts` },
      { find: /^@yantra\/(.*)$/, replacement: `${root}packages/$1/src/index.ts` },
    ],
  },
  test: {
    include: [
      "{packages,apps}/**/src/**/*.test.ts",
      "test/*.test.ts",
      "test/{manual,released,toolchains}/*.test.ts",
    ],
    setupFiles: ["test/support/seed.ts", "test/support/own-state.ts"],
    testTimeout: 60_000,
    typecheck: {
      enabled: true,
      include: ["packages/**/src/**/*.test-d.ts"],
      tsconfig: "test/tsconfig.json",
    },
  },
});
