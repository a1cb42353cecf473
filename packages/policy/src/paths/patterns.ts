import ignore, { type Ignore } from "ignore";
import { quote } from "../decision.js";

/** The pattern that covers a relative path, if one does. A folder's path ends in a slash. */
export type PathMatcher = (path: string) => string | undefined;

// `ignore` remembers every path that it has seen, so a long-lived matcher is made anew at times.
const USES_PER_MATCHER = 20_000;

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
  let matcher: Ignore;
  let uses = 0;
  return (path) => {
    if (uses++ % USES_PER_MATCHER === 0) matcher = ignore({ allowRelativePaths: true }).add(rules);
    const { ignored, rule } = matcher.checkIgnore(path.normalize("NFC"));
    return ignored ? (rule?.mark ?? "") : undefined;
  };
}
