const bytes = (latin1) => Buffer.concat([Buffer.from(latin1, "latin1")], 96);

/** The start of a file in each format that models take. Nothing here decodes pixels. */
export const IMAGES = {
  "image/png": bytes(`\x89PNG\r\n\x1a\n\0\0\0\rIHDR${"\0".repeat(17)}\0\0\0\0IDAT`),
  "image/jpeg": bytes("\xff\xd8\xff\xe0\0\x10JFIF"),
  "image/gif": bytes("GIF89a\x01\0\x01"),
  "image/webp": bytes("RIFF\x58\0\0\0WEBPVP8 "),
};
