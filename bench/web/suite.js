// web_fetch, download and all, beside Readability with linkedom and turndown on the bare HTML.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { Readability } from "@mozilla/readability";
import { createRuntime } from "@yantra/runtime";
import { parseHTML } from "linkedom";
import Turndown from "turndown";
import { race } from "../figures.js";
import { makePage } from "./pages.js";

const PAGES = 20;

/**
 * @param {string} html
 * @returns {string}
 */
function peerMarkdown(html) {
  const article = new Readability(parseHTML(html).document).parse();
  return `# ${article?.title}\n\n${new Turndown().turndown(article?.content ?? "")}`;
}

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  let served = "";
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(served),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${Object(server.address()).port}`;
  const config = { policy: { hosts: { allow_private: [host] } }, memory: { enabled: false } };
  const { registry, close } = await createRuntime({ workspace: scratch, config });
  /** @type {(html: string) => Promise<string>} */
  const fetchMarkdown = async (html) => {
    served = html;
    const result = await registry.execute("web_fetch", { url: `http://${host}/` });
    assert(result.ok && !result.truncated);
    return result.output;
  };

  const rows = [];
  for (const kind of /** @type {const} */ (["article", "documentation", "index"])) {
    const pages = Array.from({ length: PAGES }, (_, at) => makePage(kind, at + 1));
    let [lost, words, bytes, htmlBytes] = [0, 0, 0, 0];
    for (const page of pages) {
      const markdown = await fetchMarkdown(page.html);
      const kept = new Set(markdown.match(/[a-z]+/g));
      lost += page.words.filter((word) => !kept.has(word)).length;
      words += page.words.length;
      bytes += markdown.length;
      htmlBytes += page.html.length;
    }
    const htmls = pages.map(({ html }) => html);
    const [ours = 0, peer = 0] = await race([...htmls, ...htmls], [fetchMarkdown, peerMarkdown]);
    rows.push(
      { label: `${kind}: words lost, beside all`, ours: lost, peer: words },
      {
        label: `${kind}: size, beside the HTML (KB)`,
        ours: bytes / PAGES / 1024,
        peer: htmlBytes / PAGES / 1024,
      },
      { label: `${kind}: time, beside Readability (ms)`, ours, peer },
    );
  }
  await close();
  server.close();
  return rows;
}
