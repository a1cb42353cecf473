import ignore, { type Ignore } from "ignore";
import { quote } from "../decision.js";

/** The pattern that covers a relative path, if one does. A folder's path ends in a slash. */
export type PathMatcher = (path: string) => string | undefined;

// `ignore` remembers every path that it has seen and all of their parents, so a matcher is made
// anew once those come to about this many characters.
const MAX_REMEMBERED = 4_000_000;

/**
 * Case and Unicode form are disregarded, since some file systems disregard them and a rule must
 * hold there too.
 */
export function compilePatterns(setting: string, patterns: readonly string[] = []): PathMatcher {
  if (patterns.length === 0) return () => undefined;
  const rules = patterns.map((pattern) => {
    if (/^!?(~|\.\.)\/|^#|^\s|^$/.test(pattern)) {
      throw new TypeError(
        `${setting}: ${quote(pattern)} could never match. Patterns are written as in .gitignore, ` +
          "relative to the workspace.",
      );
    }
    return { pattern: pattern.replace(/^(!?)\.\//, "$1/").normalize("NFC"), mark: pattern };
  });
  const create = (): Ignore => ignore({ allowRelativePaths: true }).add(rules);
  let matcher = create();
  let remembered = 0;
  return (path) => {
    remembered += (path.length + 100) * path.split("/").length;
    if (remembered > MAX_REMEMBERED) [matcher, remembered] = [create(), 0];
    const { ignored, rule } = matcher.test(path.normalize("NFC"));
    return ignored ? (rule?.mark ?? "") : undefined;
  };
}
