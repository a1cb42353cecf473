// Pages of three kinds, inside the scripts, styles and navigation that a real site carries.
import { seededRandom } from "../figures.js";

/** @typedef {{ html: string, words: string[] }} Page `words` are those of its main text. */

/**
 * @param {"article" | "documentation" | "index"} kind
 * @param {number} seed Odd seeds use `main` and `nav`, and even ones only `div`.
 * @returns {Page}
 */
export function makePage(kind, seed) {
  const random = seededRandom(seed * 7919);
  const word = () =>
    Math.floor(random() * 36 ** 6)
      .toString(36)
      .replace(/\d/g, (digit) => "aeioutnsrl"[Number(digit)] ?? "");
  /** @type {(count: number, make: (at: number) => string, between?: string) => string} */
  const many = (count, make, between = "") =>
    Array.from({ length: count }, (_, at) => make(at)).join(between);
  /** @type {string[]} */
  const words = [];
  /** @type {(count: number) => string} */
  const text = (count) => many(count, () => words[words.push(word()) - 1] ?? "", " ");
  const paragraph = () =>
    `<p class="body-text">${text(30)}, <a href="/${word()}">${text(2)}</a> and <em>${text(1)}</em>. ${text(35)}.</p>`;
  const code = () =>
    `<pre><code class="language-js">${many(6, () => `<span class="token keyword">${text(1)}</span> <span class="token function">${text(1)}</span>();\n`)}</code></pre>`;
  const row = () => `<tr><td><code>${text(1)}</code></td><td>${text(8)}</td></tr>`;
  const content = {
    article: () => many(5, () => `<h2>${text(4)}</h2>${many(4, paragraph)}`),
    documentation: () =>
      many(
        10,
        () =>
          `<h2>${text(2)}</h2>${paragraph()}${code()}<table><tr><th>${text(1)}</th><th>${text(1)}</th></tr>${many(4, row)}</table>`,
      ),
    index: () =>
      `<ul>${many(150, () => `<li class="entry"><a class="entry-link" href="/${word()}">${text(5)}</a> ${text(2)}</li>`)}</ul>`,
  }[kind];

  /** @type {(tag: string, name: string, inner: string) => string} */
  const part = (tag, name, inner) =>
    seed % 2 ? `<${tag}>${inner}</${tag}>` : `<div class="${name}">${inner}</div>`;
  const icon = () =>
    `<svg viewBox="0 0 24 24"><path d="M${many(20, () => String(Math.floor(random() * 24)), " ")}z"/></svg>`;
  /** @type {(count: number) => string} */
  const links = (count) =>
    `<ul>${many(count, () => `<li class="item"><a href="/${word()}/${word()}">${icon()}${word()} ${word()}</a></li>`)}</ul>`;
  const title = text(5);
  const html = `<!doctype html><html><head><meta charset="utf-8"><title>${title} | Example</title>
    <style>${many(500, () => `.${word()}{margin:0 auto;color:#333;display:flex}`)}</style>
    <script>${many(900, () => `function ${word()}(a,b){return a.${word()}(b)||null}`)}</script></head><body>
    ${part("header", "site-header", part("nav", "menu", links(40)))}
    ${part("aside", "sidebar", links(80))}
    ${part("main", "content", `<h1>${title}</h1>${content()}`)}
    ${part("footer", "site-footer", `${links(40)}<p>Made for a benchmark.</p>`)}
    <script type="application/json">[${many(600, () => `{"${word()}":"${word()}"}`, ",")}]</script></body></html>`;
  return { html, words };
}
