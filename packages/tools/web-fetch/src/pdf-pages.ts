import { getDocumentProxy, getResolvedPDFJS } from "unpdf";

/** Loads the PDF library, and resolves to a function that gives each page's text under a heading. */
export async function loadPdfReader(): Promise<typeof pagesOf> {
  await getResolvedPDFJS();
  return pagesOf;
}

async function* pagesOf(bytes: Uint8Array): AsyncGenerator<string> {
  // It refuses a Buffer.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : ""));
      const body = text.join("").trim() || "(no text that can be read; it may be a scan)";
      yield `## Page ${number} of ${pdf.numPages}\n\n${body}\n`;
    }
  } finally {
    await pdf.loadingTask.destroy();
  }
}
