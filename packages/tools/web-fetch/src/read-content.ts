import type { NetResponse, ToolImage } from "@yantra/core";
import { decodeText, identifyBinary } from "@yantra/text";
import { declaredCharset } from "./charset.js";
import { convert } from "./convert.js";

export type Format = "markdown" | "raw";

/** A body as a model can take it. */
export interface Content {
  readonly text: string;
  readonly images?: readonly ToolImage[];
}

const HTML_TYPE = /^(text\/html|application\/xhtml\+xml)$/;
const HTML_START = /^\s*<(!doctype html|html|head|body)[\s>]/i;

export async function readContent(
  response: NetResponse,
  format: Format,
  signal: AbortSignal,
): Promise<Content> {
  const { body, url } = response;
  const contentType = [response.headers["content-type"] ?? ""].flat().at(-1) ?? "";
  const type = contentType.replace(/;.*/s, "").trim().toLowerCase();
  const isHtml = type
    ? HTML_TYPE.test(type)
    : HTML_START.test(Buffer.from(body.subarray(0, 512)).toString());
  const text = await decodeText(body, await declaredCharset(body, contentType, isHtml));
  if (text === undefined) return readBinary(response, type, format, signal);
  if (!isHtml || format === "raw" || text === "" || isJson(text)) return { text };

  const { parts, failure } = await convert({ kind: "html", html: text, url }, signal);
  if (failure === undefined) return { text: parts.join("") };
  const { plainText } = await import("./html/plain-text.js");
  return { text: `(as plain text, since converting to Markdown ${failure})\n\n${plainText(text)}` };
}

/** PHP calls all that it prints HTML, unless it is told otherwise. */
function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

async function readBinary(
  { body, truncated }: NetResponse,
  declaredType: string,
  format: Format,
  signal: AbortSignal,
): Promise<Content> {
  const { mediaType, isViewable, description } = await identifyBinary(body, body.length);
  if (isViewable && !truncated) {
    const data = Buffer.from(body).toString("base64");
    return { text: `(image: ${description})`, images: [{ mediaType, data }] };
  }
  const isUnknown = mediaType === "application/octet-stream" && declaredType !== "";
  const name = isUnknown ? description.replace(mediaType, () => declaredType) : description;
  const named = (remark = ""): Content => ({ text: `(binary content: ${name}${remark})` });
  if (truncated) return named(" and more; a part of it cannot be read");
  if (mediaType !== "application/pdf" || format === "raw") return named();

  const { parts, failure } = await convert({ kind: "pdf", bytes: body }, signal);
  if (failure === undefined) return { text: parts.join("\n") };
  if (parts.length === 0) return named(`; reading it ${failure}`);
  return { text: `${parts.join("\n")}\n(The other pages are missing, since reading ${failure}.)` };
}
