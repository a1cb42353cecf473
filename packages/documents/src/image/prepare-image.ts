import type { PreparedImage } from "@yantra/core";
import { loadPart } from "@yantra/core/internal";
import { containerOf } from "../signatures.js";

/**
 * An image as every provider takes it: decoded to its end, upright, at most 2,000 pixels a side and 3.75 MB
 * in all. One that is so already is passed on byte for byte. Undefined where the bytes are not PNG, JPEG,
 * GIF, WebP, TIFF or AVIF. Rejects with a ToolError for an image that is damaged or has too many pixels.
 */
export async function prepareImage(
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<PreparedImage | undefined> {
  if (containerOf(bytes) !== "image") return undefined;
  const { fitImage } = await loadPart("the image library, sharp", import("./fit-image.js"));
  return fitImage(bytes, signal);
}
