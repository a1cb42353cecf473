/** Stands where output was left out. */
export const TRUNCATION_MARK = "\n... [output truncated]";

const NEWLINE = 0x0a;

/**
 * The start of `text`, in at most `maxBytes` of UTF-8. Where it must cut, it cuts before a line
 * break or, in a line that could never fit, between characters.
 */
export function keepStart(text: string, maxBytes: number): string {
  if (fits(text, maxBytes)) return text;
  // No character takes less than a byte, so the rest of a huge text need not be encoded.
  const bytes = Buffer.from(text.slice(0, 2 * maxBytes + 2));
  let end = bytes.lastIndexOf(NEWLINE, maxBytes);
  if (end <= 0 || lineLengthAt(bytes, maxBytes) > maxBytes) {
    end = maxBytes;
    while (continuesCharacter(bytes[end])) end--;
  }
  return bytes.toString("utf8", 0, end);
}

/** The end of `text`, in at most `maxBytes` of UTF-8: the mirror of `keepStart`. */
export function keepEnd(text: string, maxBytes: number): string {
  if (fits(text, maxBytes)) return text;
  const bytes = Buffer.from(text.slice(-2 * maxBytes - 2));
  const lastDropped = bytes.length - maxBytes - 1;
  let start = bytes.indexOf(NEWLINE, lastDropped) + 1;
  if (start === 0 || start === bytes.length || lineLengthAt(bytes, lastDropped) > maxBytes) {
    start = lastDropped + 1;
    while (continuesCharacter(bytes[start])) start++;
  }
  return bytes.toString("utf8", start);
}

/** Of the line that holds this byte. A line break belongs to no line. */
function lineLengthAt(bytes: Buffer, at: number): number {
  const end = bytes.indexOf(NEWLINE, at);
  return (end < 0 ? bytes.length : end) - bytes.lastIndexOf(NEWLINE, at) - 1;
}

function fits(text: string, maxBytes: number): boolean {
  // A UTF-16 unit takes one to three bytes, which settles most cases without counting.
  if (text.length * 3 <= maxBytes) return true;
  return text.length <= maxBytes && Buffer.byteLength(text) <= maxBytes;
}

function continuesCharacter(byte: number | undefined): boolean {
  return byte !== undefined && (byte & 0xc0) === 0x80;
}
