import { test } from "vitest";
import { serveOAuth } from "#support/oauth";
import { runPage } from "#support/run-page";
import { installUvx } from "#support/stand-ins";

/** Passes its input on, and opens each address in it. */
const BROWSER = `require("readline").createInterface(process.stdin).on("line", (line) => {
  console.log(line);
  if (line.startsWith("http")) fetch(line);
})`;

test("the guide to mounting servers", { timeout: 240_000 }, async (context) => {
  const { url, issuer } = await serveOAuth();
  await runPage("docs/guides/mcp-servers.md", {
    swap: {
      "https://mcp.example.com/mcp": url,
      "https://auth.example.com": issuer.url,
      "yantra login tickets": `set -o pipefail; yantra login tickets 2>&1 | node -e '${BROWSER}'`,
    },
    before: { uvx: installUvx(context) },
  });
});
