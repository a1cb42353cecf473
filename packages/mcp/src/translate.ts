import type { CallToolResult, Tool as McpTool } from "@modelcontextprotocol/server";
import { resultText, type Tool, type ToolResult } from "@yantra/core";

export function toMcpTool({ name, description, parameters, safetyTier, openWorld }: Tool): McpTool {
  const readOnly = safetyTier === "read_only";
  return {
    name,
    description,
    inputSchema: parameters as McpTool["inputSchema"],
    // Every hint is given, since MCP takes a missing one for the worst case.
    annotations: {
      readOnlyHint: readOnly,
      destructiveHint: !readOnly,
      openWorldHint: openWorld ?? true,
    },
  };
}

/** Every failure is a result: clients show those to the model, and may not show a protocol error. */
export function toMcpResult(result: ToolResult): CallToolResult {
  if (!result.ok) return { isError: true, content: [{ type: "text", text: resultText(result) }] };
  const images = (result.images ?? []).map(({ data, mediaType }) => ({
    type: "image" as const,
    data,
    mimeType: mediaType,
  }));
  return { content: [{ type: "text", text: result.output }, ...images] };
}
