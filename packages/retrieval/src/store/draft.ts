import { createHash, randomBytes } from "node:crypto";
import { checkMemory } from "@yantra/core";
import { indexTerms } from "../terms/index-terms.js";
import { distinctTags } from "./tags.js";

/** A checked memory, with the work done that need not be done under the lock. */
export interface Draft {
  readonly id: string;
  readonly digest: Buffer;
  readonly createdAt: number;
  readonly terms: string;
  readonly source: string;
  readonly tags: readonly string[];
  readonly content: string;
}

type Given = Pick<Draft, "content" | "source"> & Partial<Pick<Draft, "id" | "createdAt" | "tags">>;

/** Throws for a memory that cannot be kept. */
export function draftOf(given: Given): Draft {
  checkMemory(given);
  const { content, source, id = randomBytes(8).toString("hex"), createdAt = Date.now() } = given;
  const tags = distinctTags(given.tags ?? []);
  // The same text, whatever its line endings, its Unicode form and the space around it.
  const essence = content.trim().replaceAll("\r\n", "\n").normalize();
  const digest = createHash("sha256").update(essence).digest();
  return { id, digest, createdAt, terms: termsOf(content, tags), source, tags, content };
}

/** What changes in a stored memory that is saved again, or undefined if it has these tags already. */
export function withTags(
  { content, tags: own }: Pick<Draft, "content" | "tags">,
  more: readonly string[],
): Pick<Draft, "tags" | "terms"> | undefined {
  const tags = distinctTags([...own, ...more]);
  if (tags.length === own.length) return undefined;
  checkMemory({ content, tags });
  return { tags, terms: termsOf(content, tags) };
}

export const idIsTaken = (id: string): Error =>
  new Error(
    `The id ${id} belongs to a memory with other content. Leave the id out, or forget that one.`,
  );

function termsOf(content: string, tags: readonly string[]): string {
  return indexTerms([content, ...tags].join("\n")).join(" ");
}

export function lengthOf(terms: string): number {
  return terms ? terms.split(" ").length : 0;
}
