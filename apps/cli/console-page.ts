import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin, RolldownOptions } from "rolldown";

const SOURCES: string = resolve(import.meta.dirname, "../console/src");

/** The build of the web console's page, into the flat folder that the server gives out. */
export function consolePage(plugins: readonly Plugin[]): RolldownOptions {
  return {
    input: join(SOURCES, "main.tsx"),
    platform: "browser",
    transform: {
      target: "es2023",
      jsx: { runtime: "automatic", importSource: "preact" },
      define: { "process.env.NODE_ENV": '"production"' },
    },
    resolve: {
      alias: {
        "react/jsx-runtime": "preact/jsx-runtime",
        react: "preact/compat",
        // Its main file has copies of its dependencies inside, whose licences would be missed.
        "react-diff-view": "react-diff-view/esm/index.js",
      },
    },
    plugins: [...plugins, staticFiles()],
    output: {
      dir: "dist",
      entryFileNames: "console/console.js",
      codeSplitting: false,
      minify: true,
    },
  };
}

function staticFiles(): Plugin {
  const filesIn = (folder: string): [name: string, text: string][] =>
    readdirSync(join(SOURCES, folder))
      .sort()
      .map((name) => [name, readFileSync(join(SOURCES, folder, name), "utf8")]);
  return {
    name: "static-files",
    generateBundle(): void {
      const styles = filesIn("styles").map(([, text]) => text);
      const files = new Map(filesIn("static")).set("console.css", styles.join("\n"));
      for (const [name, source] of files)
        this.emitFile({ type: "asset", fileName: `console/${name}`, source });
    },
  };
}
