import { expect, test } from "vitest";
import { matchesWildcard } from "./matches-wildcard.js";

test.each([
  ["grep", "grep", true],
  ["grep2", "grep", false],
  ["grep", "*", true],
  ["github__a", "github__*", true],
  ["a_github__b", "github__*", false],
  ["x__delete_y", "*__delete*", true],
  ["aba", "ab*ba", false],
  ["abba", "ab**ba", true],
  ["a_b", "a.b", false],
  ["a".repeat(64), `${"*a".repeat(40)}b`, false],
])("%s beside %s: %s", (name, pattern, isMatch) => {
  expect(matchesWildcard(name, pattern)).toBe(isMatch);
});
