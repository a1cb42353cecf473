import { mainContent } from "./main-content.js";
import { render } from "./render.js";
import { type Element, findTags, parsePage, textOf } from "./tree.js";

/** The title and main content of the page at `url`. */
export function toMarkdown(html: string, url: string): string {
  const page = parsePage(html);
  const [body = page] = findTags(page, /^body$/);
  const href = findTags(page, /^base$/).find((it) => it.attributes.href)?.attributes.href ?? "";
  const content = mainContent(body);
  const text = render(content, {
    page: url,
    base: URL.canParse(href, url) ? new URL(href, url).href : url,
  });

  const [title = "", heading = ""] = [findTags(page, /^title$/), findTags(content, /^h1$/)].map(
    ([first]) =>
      textOf(first ?? "")
        .replace(/[\s¶#]+/g, (it) => (/\s/.test(it) ? " " : it))
        .trim(),
  );
  // Most titles are the first heading and the site's name.
  const bare = heading.replace(/\s?[¶#]$/, "");
  const isRepeated =
    bare !== "" && (bare.includes(title) || title.split(/ [|·–—-] /).includes(bare));
  const top = title === "" || isRepeated ? "" : `# ${title}\n\n`;
  return `${top}${text || whyEmpty(page, url)}\n`;
}

function whyEmpty(page: Element, url: string): string {
  const targets = findTags(page, /^(meta|frame)$/).flatMap(({ attributes }) => {
    const isRefresh = attributes["http-equiv"]?.toLowerCase() === "refresh";
    const href = isRefresh
      ? /url\s*=\s*['"]?([^'"]+)/i.exec(attributes.content ?? "")?.[1]
      : attributes.src;
    return (href && URL.parse(href, url)?.href) || [];
  });
  return targets.length > 0
    ? `(The page has no text, and leads to ${targets.join(" and ")} )`
    : "(The page has no text. It may need JavaScript, which is not run.)";
}
