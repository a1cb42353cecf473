import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Puts the licences of all bundled packages beside the bundle, as most of them require. */
export function collectLicences(outDir: string): void {
  const metafile = join(outDir, "metafile-esm.json");
  const inputs = Object.keys(JSON.parse(readFileSync(metafile, "utf8")).inputs);
  rmSync(metafile);

  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []),
  );
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
  });
  writeFileSync(join(outDir, "LICENSES.txt"), notices.sort().join(`\n${"-".repeat(80)}\n\n`));
}
