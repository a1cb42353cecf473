import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "rolldown";

/** Puts the licences of all bundled packages beside the bundle, as most of them require. It adds up over builds. */
export function collectLicences(): Plugin {
  const folders = new Set<string>();
  return {
    name: "collect-licences",
    generateBundle(): void {
      for (const id of this.getModuleIds())
        for (const folder of /^\/.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? [])
          folders.add(folder);
      const notices = [...new Set([...folders].map(noticeOf))].sort();
      this.emitFile({
        type: "asset",
        fileName: "LICENSES.txt",
        source: notices.join(`\n${"-".repeat(80)}\n\n`),
      });
    },
  };
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
}
