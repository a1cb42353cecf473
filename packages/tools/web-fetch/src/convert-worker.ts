import { serveJobs } from "@yantra/core/threads";

export type Job =
  | { readonly kind: "html"; readonly html: string; readonly url: string }
  | { readonly kind: "pdf"; readonly bytes: Uint8Array };

export type Note = { readonly kind: "start" } | { readonly kind: "part"; readonly text: string };

serveJobs(async (job: Job, report: (note: Note) => void): Promise<void> => {
  if (job.kind === "html") {
    const { toMarkdown } = await import("./html/to-markdown.js");
    report({ kind: "start" });
    return report({ kind: "part", text: toMarkdown(job.html, job.url) });
  }
  const { loadPdfReader } = await import("./pdf-pages.js");
  const pagesOf = await loadPdfReader();
  report({ kind: "start" });
  for await (const text of pagesOf(job.bytes)) report({ kind: "part", text });
});
