/** How far into a page a `<meta>` is looked for. Browsers heed a late one too, by starting over. */
const HEAD_BYTES = 64 * 1024;

/** The label that the header gives or, failing that, the document itself. */
export async function declaredCharset(
  body: Uint8Array,
  contentType: string,
  isHtml: boolean,
): Promise<string | undefined> {
  const header = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i.exec(contentType)?.[1];
  if (header && /^utf-?8$/i.test(header)) return header;
  const head = Buffer.from(body.subarray(0, HEAD_BYTES)).toString("latin1");
  const xml = /^<\?xml[^>]*encoding=["']([\w.:-]+)/.exec(head)?.[1];
  // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
  const own = xml?.replace(/^utf-16.*/i, "utf-8");
  if (!isHtml) return header ?? own;

  const { default: sniff } = await import("html-encoding-sniffer");
  const from = (start: number): string =>
    sniff(body.subarray(start), { transportLayerEncodingLabel: header, defaultEncoding: "" });
  const late = head.slice(1000).search(/<meta\s[^<>]*charset/i);
  return from(0) || (late >= 0 && from(1000 + late)) || own;
}
