import type { StoredMemory } from "@yantra/runtime";
import { displayable, indent, paint } from "../../terminal.js";

/** A memory for a person to read: a heading, and the text below it. */
export function describe(memory: StoredMemory & { readonly score?: number }): string {
  const { id, createdAt, tags, content, score } = memory;
  const heading = [
    paint("bold", id),
    paint("dim", createdAt.slice(0, 10)),
    score === undefined ? "" : `score ${score.toFixed(2)}`,
    tags.length > 0 ? paint("yellow", `[${displayable(tags.join(", "))}]`) : "",
  ];
  return `${heading.filter(Boolean).join("  ")}\n${indent(displayable(content).trimEnd(), 2)}\n`;
}

export function memories(count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? "memory" : "memories"}`;
}
