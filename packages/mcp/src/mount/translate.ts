import { createHash } from "node:crypto";
import type { CallToolResult } from "@modelcontextprotocol/client";
import { ToolError, type ToolImage, type ToolOutput } from "@yantra/core";

/** `PREFIX__NAME`. One that had to be changed to be portable ends in a hash, so that two cannot meet. */
export function mountedName(prefix: string, name: string): string {
  const wanted = `${prefix}__${name}`;
  const portable = wanted.replace(/[^\w-]/g, "_").replace(/^(?=[\d-])/, "_");
  if (portable === wanted && wanted.length <= 64) return wanted;
  return `${portable.slice(0, 57)}_${createHash("sha256").update(wanted).digest("hex").slice(0, 6)}`;
}

/** Throws for a result that says it is an error. */
export function outputOf({ content = [], structuredContent, isError }: CallToolResult): ToolOutput {
  const images: ToolImage[] = [];
  const texts = content.flatMap((block) => {
    switch (block.type) {
      case "text":
        return block.text;
      case "image":
        images.push({ mediaType: block.mimeType, data: block.data });
        return [];
      case "resource_link":
        return `${block.name}: ${block.uri}`;
      case "resource": {
        const { resource } = block;
        return `${resource.uri}\n${"text" in resource ? resource.text : "(Binary data was left out.)"}`;
      }
      default:
        return `(Content of type ${block.type} was left out.)`;
    }
  });
  if (texts.length === 0 && structuredContent !== undefined)
    texts.push(JSON.stringify(structuredContent));
  const text = texts.join("\n");
  if (isError) throw new ToolError("failed", text || "The tool failed, and did not say why.");
  return { text, images };
}
