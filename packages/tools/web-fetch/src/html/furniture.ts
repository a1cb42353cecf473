// What a page holds besides its content: the things that are not shown, and the site around it.
import { type Element, findTags, proseOf } from "./tree.js";

const words = (list: string): RegExp => new RegExp(`(^|[^a-z])(${list})([^a-z]|$)`);

const ROLES = /^(navigation|banner|contentinfo|search|menu|menubar|toolbar|dialog|alertdialog)$/;
/** Such names also stand on real content, so they count only for what is mostly links. */
const LINK_BOXES = words(
  "nav|navbar|navbox|navigation|navheader|navfooter|menu|(sphinx)?sidebar|breadcrumbs?|" +
    "header|footer|masthead|share|sharing|social|related|recommended|trending|editsection",
);
const NOTICES = words(
  "cookies?[-_ ]?(banner|bar|notice|consent|popup)|consent|gdpr|advert(isement)?|ads?|" +
    "newsletter|subscribe|promo|popup|modal|skip[-_ ]?(link|to)",
);
const CONTENTS = words("toc|table-of-contents");
const FRAMES = words("footer|sidebar|masthead|cookies?");
const LINE_NUMBERS = words("linenos?|line-number|lineno(div)?|gutter|lnt?|blob-num");

export function isUnshown(element: Element, ancestors: readonly Element[]): boolean {
  const { tag, attributes, size } = element;
  // A page may hide its whole content until a script has run.
  if (size > (ancestors[0]?.size ?? 0) / 2 && size > 200) return false;
  if (tag === "noscript") return size < 200;
  // A heading that folds its section away has its text in a button.
  const isItsText = (it: Element): boolean =>
    /^(h\d|summary|dt|th)$/.test(it.tag) && size > 0.8 * it.size;
  if (tag === "button") return !ancestors.some(isItsText);
  if (tag === "dialog" || tag === "title") return true;
  if (LINE_NUMBERS.test(attributes.class ?? "") && size < 5000) return isAllDigits(element);
  // The other tabs are a click away, and React streams its content in hidden parts.
  if (attributes.role === "tabpanel" || attributes.id?.startsWith("S:")) return false;
  return (
    (attributes.hidden !== undefined && attributes.hidden !== "until-found") ||
    attributes["aria-hidden"] === "true" ||
    (/display\s*:\s*none|visibility\s*:\s*hidden/.test(attributes.style ?? "") &&
      findTags(element, /^math$/).length === 0)
  );
}

function isAllDigits({ children }: Element): boolean {
  return children.every((child) =>
    typeof child === "string" ? /^[\d\s]*$/.test(child) : isAllDigits(child),
  );
}

/** Whether it belongs to the site. The first of its ancestors is the page, or its main part. */
export function isFurniture(element: Element, ancestors: readonly Element[]): boolean {
  const { tag, attributes, size, linked } = element;
  const [top = element] = ancestors;
  if (size === 0 || /^(h\d|a|span|code|pre|td|th|tr|dt|dd|main)$/.test(tag)) return false;
  // Class names such as `has-sidebar` also stand on wrappers of the whole page.
  if (proseOf(element) > proseOf(top) / 2 && linked < size / 2 && tag !== "nav") return false;
  if (tag === "nav" || ROLES.test(attributes.role ?? "")) return true;

  const isLinks = linked > size / 2;
  const isInContent = ancestors.some(isContentPart);
  const hasTitle = (): boolean => findTags(element, /^h1$/).some((h1) => h1.linked === 0);
  if (/^(header|footer|aside)$/.test(tag) || attributes.role === "complementary") {
    return (isLinks || !isInContent) && !(tag === "header" && (isInContent || hasTitle()));
  }
  // A section's id comes from its heading, which may be about cookies or menus.
  const id =
    /^(section|article|p|li)$/.test(tag) || / section /.test(` ${attributes.class} `)
      ? ""
      : attributes.id;
  const names = `${attributes.class ?? ""} ${id ?? ""}`
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase();
  const isSuspect =
    (isLinks && LINK_BOXES.test(names)) ||
    (isLinks && CONTENTS.test(names) && findTags(element, /^a$/).every(isWithinPage)) ||
    (size < 600 && NOTICES.test(names)) ||
    (!isInContent && size < top.size / 4 && FRAMES.test(names));
  // The byline of a post is a header too, and is mostly a link.
  const isByline = isInContent && size < 100 && /header|footer/.test(names);
  return isSuspect && !isByline && !hasTitle() && findTags(element, /^pre$/).length === 0;
}

function isWithinPage({ attributes }: Element): boolean {
  return attributes.href?.includes("#") ?? true;
}

export function isMain({ tag, attributes }: Element): boolean {
  return tag === "main" || attributes.role === "main";
}

function isContentPart(element: Element): boolean {
  const { tag, attributes } = element;
  return (
    isMain(element) ||
    /^(article|section|blockquote|figure|li)$/.test(tag) ||
    /(^| )(post|comment|message|answer|reply)( |$)/.test(attributes.class ?? "")
  );
}
