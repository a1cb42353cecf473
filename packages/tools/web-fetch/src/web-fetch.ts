import { defineTool, schema, type Tool, ToolError, type ToolOutput } from "@yantra/core";
import { decodeText, keepStart, TRUNCATION_MARK } from "@yantra/text";

/** The `web_fetch` tool. */
export function createWebFetch(): Tool {
  return defineTool({
    name: "web_fetch",
    description:
      "Make an HTTP request, following redirects. Returns the status and the body, also for an " +
      "error status.",
    safetyTier: "side_effecting",
    timeoutMs: 30_000,
    input: schema(
      { name: "url", type: "string", description: "An http or https URL", required: true },
      {
        name: "method",
        type: "string",
        description: "Default GET",
        enum: ["GET", "POST", "PUT", "DELETE", "PATCH", "HEAD"],
      },
      { name: "body", type: "string", description: "Request body, up to 1 MB" },
      {
        name: "headers",
        type: "string",
        description: 'A JSON object, such as {"Accept": "text/csv"}',
        contentMediaType: "application/json",
      },
    ),
    effects: ({ url, method = "GET" }) => [{ kind: "net", url, method }],

    async execute({ url, method, body, headers }, { net, maxOutputBytes }): Promise<ToolOutput> {
      const response = await net.request({ url, method, body, headers: parseHeaders(headers) });
      const place = response.redirected ? `url: ${response.url}\n` : "";
      const head = `status: ${response.status}\n${place}\n`;
      const text = (await decodeText(response.body)) ?? "(binary)";
      const fits = Buffer.byteLength(head + text) <= maxOutputBytes;
      if (fits && !response.truncated) return head + text;

      const why = response.truncated
        ? `\nThe download stopped at ${response.body.length} bytes (tools.web.max_response_bytes).`
        : "";
      const room = Math.max(maxOutputBytes - (head + TRUNCATION_MARK + why).length, 0);
      return { text: head + keepStart(text, room) + TRUNCATION_MARK + why, truncated: true };
    },
  });
}

function parseHeaders(text = ""): Record<string, string> {
  let headers: unknown;
  try {
    headers = JSON.parse(text.trim() || "{}");
  } catch {
    // Reported below, with the other wrong shapes.
  }
  const isObject = typeof headers === "object" && headers !== null && !Array.isArray(headers);
  const entries = isObject ? Object.entries(headers as object) : undefined;
  if (!entries?.every(([, value]) => typeof value !== "object")) {
    throw new ToolError(
      "invalid_input",
      '"headers" must be a JSON object of names and text values, such as {"Accept": "text/csv"}.',
    );
  }
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}
