export interface BinaryKind {
  /** `application/octet-stream` where the bytes match no known signature. */
  readonly mediaType: string;
  /** Whether it is an image that every model provider takes, in format and in size. */
  readonly isViewable: boolean;
  /** Its type and size and, for an image that is too large, the limit. */
  readonly description: string;
}

/** As base64 this is 5 MB, the least that a provider allows. */
const MAX_IMAGE_BYTES = 3_750_000;

/** What a binary file is, from its first few kilobytes and its size. */
export async function identifyBinary(head: Uint8Array, size: number): Promise<BinaryKind> {
  const { fileTypeFromBuffer } = await import("file-type/core");
  const found = await fileTypeFromBuffer(head).catch(() => undefined);
  const mediaType = found?.mime.replace("image/apng", "image/png") ?? "application/octet-stream";
  const isImage = /^image\/(png|jpeg|gif|webp)$/.test(mediaType);
  const excess = isImage && size > MAX_IMAGE_BYTES ? ", over the 3.75 MB limit for images" : "";
  return {
    mediaType,
    isViewable: isImage && !excess,
    description: `${mediaType}, ${size} bytes${excess}`,
  };
}
