import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { ToolError } from "@yantra/core";

const MAX_ENCODINGS = 3;

/** Counts bytes as they come out of the decoder, since a small download can inflate without end. */
export async function readBody(
  raw: Readable,
  contentEncoding: string,
  maxBytes: number,
): Promise<{ body: Uint8Array; truncated: boolean }> {
  const encodings = contentEncoding.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (encodings.length > MAX_ENCODINGS) {
    throw new ToolError("failed", "The response is compressed too many times over.");
  }
  const decoded = encodings.reduceRight<Readable>((source, encoding) => {
    const decoder = decoderFor(encoding);
    // A failure anywhere in the chain reaches the loop below, through the last stream.
    return decoder ? pipeline(source, decoder, () => {}) : source;
  }, raw);

  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of decoded) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > maxBytes) break;
    }
  } catch (error) {
    // To a decoder, having no body at all, as the answer to HEAD has, looks like being cut off.
    if (raw.readableDidRead || !raw.readableEnded) throw error;
  }
  return { body: Buffer.concat(chunks, Math.min(bytes, maxBytes)), truncated: bytes > maxBytes };
}

function decoderFor(encoding: string): Transform | undefined {
  if (/^(x-gzip|gzip|deflate)$/.test(encoding)) return createUnzip();
  return encoding === "br" ? createBrotliDecompress() : undefined;
}
