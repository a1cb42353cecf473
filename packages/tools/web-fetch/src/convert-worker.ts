import { parentPort } from "node:worker_threads";

export type Job =
  | { readonly kind: "html"; readonly html: string; readonly url: string }
  | { readonly kind: "pdf"; readonly bytes: Uint8Array };

export type Report =
  | { readonly kind: "start" }
  | { readonly kind: "part"; readonly text: string }
  | { readonly kind: "end"; readonly failure?: string };

const report = (message: Report): void => parentPort?.postMessage(message);

async function work(job: Job): Promise<void> {
  if (job.kind === "html") {
    const { toMarkdown } = await import("./html/to-markdown.js");
    report({ kind: "start" });
    return report({ kind: "part", text: toMarkdown(job.html, job.url) });
  }
  const { loadPdfReader } = await import("./pdf-pages.js");
  const pagesOf = await loadPdfReader();
  report({ kind: "start" });
  for await (const text of pagesOf(job.bytes)) report({ kind: "part", text });
}

parentPort?.on("message", (job: Job) =>
  work(job).then(
    () => report({ kind: "end" }),
    ({ message }: Error) =>
      report({ kind: "end", failure: `failed: ${message.replace(/\.$/, "")}` }),
  ),
);
