import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import type { Parser } from "@vscode/tree-sitter-wasm";
import { loadPart } from "@yantra/core/internal";
import type { CodeLanguage } from "../languages.js";

type TreeSitter = typeof import("@vscode/tree-sitter-wasm");

const PACKAGE = "@vscode/tree-sitter-wasm";
const TIERING_FLAGS = ["wasm-dynamic-tiering", "wasm-tier-up", "wasm-lazy-compilation"];

let treeSitter: TreeSitter | undefined;
const parsers = new Map<CodeLanguage, Parser>();

/** The thread's parser for a language. A thread runs one job at a time, so loads never overlap. */
export async function loadParser(language: CodeLanguage): Promise<Parser> {
  const parser = parsers.get(language) ?? (await loadPart(PACKAGE, createParser(language)));
  parsers.set(language, parser);
  return parser;
}

async function createParser(language: CodeLanguage): Promise<Parser> {
  if (!treeSitter) {
    const loaded = (await import("@vscode/tree-sitter-wasm")).default;
    await loaded.Parser.init();
    treeSitter = loaded;
  }
  const { Language, Parser } = treeSitter;
  const file = createRequire(import.meta.url).resolve(
    `${PACKAGE}/wasm/tree-sitter-${language}.wasm`,
  );
  const bytes = readFileSync(file);
  return new Parser().setLanguage(await withoutOptimizing(() => Language.load(bytes)));
}

/**
 * A grammar's lexer is one enormous function. V8's optimizer can spend seconds and hundreds of megabytes
 * on it, and the process cannot exit meanwhile. V8 has only process-wide flags for this, so they are off
 * just while a grammar is compiled.
 */
async function withoutOptimizing<T>(compile: () => Promise<T>): Promise<T> {
  for (const flag of TIERING_FLAGS) setFlagsFromString(`--no-${flag}`);
  try {
    return await compile();
  } finally {
    for (const flag of TIERING_FLAGS) setFlagsFromString(`--${flag}`);
  }
}
