import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "vitest";
import { needPythonServers } from "#support/mounts";
import { serveOAuth } from "#support/oauth";
import { runPage } from "#support/run-page";

/** Passes its input on, and opens each address in it. */
const BROWSER = `require("readline").createInterface(process.stdin).on("line", (line) => {
  console.log(line);
  if (line.startsWith("http")) fetch(line);
})`;

test("the guide to mounting servers", { timeout: 240_000 }, async (context) => {
  const servers = needPythonServers(context);
  const { url, issuer } = await serveOAuth();
  await runPage("docs/guides/mcp-servers.md", {
    swap: {
      "https://mcp.example.com/mcp": url,
      "https://auth.example.com": issuer.url,
      "yantra login tickets": `set -o pipefail; yantra login tickets 2>&1 | node -e '${BROWSER}'`,
    },
    before: {
      // In place of uvx, which would download them, this runs the servers that are installed.
      uvx: ({ home }) =>
        writeFileSync(`${dirname(home)}/bin/uvx`, `#!/bin/sh\nexec '${servers}'/"$1"\n`, {
          mode: 0o755,
        }),
    },
  });
});
