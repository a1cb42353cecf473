import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "rolldown";

const ROOT: string = resolve(import.meta.dirname, "../..");

/** The folder of `@yantra/NAME`. */
function folderOf(name: string): string {
  return resolve(ROOT, name === "server" ? "apps" : "packages", name.replace(/^tool-/, "tools/"));
}

/** Bundles Yantra's packages from their sources, so that none of them has to be built first. */
export function fromSource(): Plugin {
  return {
    name: "from-source",
    resolveId: {
      filter: { id: /^@yantra\// },
      handler(source) {
        const [, name = "", subpath = "index"] = source.split("/");
        return { id: `${folderOf(name)}/src/${subpath}.ts`, moduleSideEffects: false };
      },
    },
  };
}

/** The packages' `src/*-worker.ts` files, which are run by their file names. */
export function workers(): string[] {
  const names = [
    ...readdirSync(resolve(ROOT, "packages")).filter((name) => name !== "tools"),
    ...readdirSync(resolve(ROOT, "packages/tools")).map((name) => `tool-${name}`),
  ];
  return names.flatMap((name) =>
    readdirSync(`${folderOf(name)}/src`)
      .filter((file) => file.endsWith("-worker.ts"))
      .map((file) => `${folderOf(name)}/src/${file}`),
  );
}
