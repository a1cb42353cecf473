import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// tsup finds this file from any package's folder. The package's `exports` name its entry points.
const manifest: {
  exports: Record<string, { default: string }>;
  optionalDependencies?: Record<string, string>;
} = JSON.parse(readFileSync("package.json", "utf8"));

const entry: string[] = Object.values(manifest.exports).map((target) =>
  target.default.replace(/^\.\/dist\/(.*)\.js$/, "src/$1.ts"),
);

export default defineConfig({
  entry: [...entry, "src/*-worker.ts"],
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  clean: true,
  // tsup would bundle these. They are native addons, whose JavaScript must match the installed binary.
  external: Object.keys(manifest.optionalDependencies ?? {}),
  // The sandbox's runner sees no file outside its own dist folder.
  noExternal: ["@yantra/process/internal-ending"],
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { entry, compilerOptions: { ignoreDeprecations: "6.0" } },
});
