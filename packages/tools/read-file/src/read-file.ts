import { type DocumentReader, defineTool, schema, type Tool, type ToolOutput } from "@yantra/core";
import { readLines } from "@yantra/text";
import { describeBinary } from "./describe-binary.js";
import { withExactText } from "./exact-text.js";
import { habits } from "./habits.js";
import { numberLines } from "./number-lines.js";
import { readCells, readDocument } from "./read-document.js";

export interface ReadFileOptions {
  /**
   * Reads PDFs, Office files and notebooks' cells, and checks and scales images: `createDocumentReader()` from
   * `@yantra/documents`. Without it, a document is only named and a small image is passed on unchecked.
   */
  readonly documents?: DocumentReader;
}

const DEFAULT_LIMIT = 2000;
const MAX_LINE_LENGTH = 5000;
const TIMEOUT_MS = 10_000;
const DOCUMENT_TIMEOUT_MS = 30_000;
const DOCUMENT_NAME = /\.(pdf|(do[ct]|xl[st]|p[op]t|pps)[xm]|ipynb|png|jpe?g|webp|tiff?|avif)$/i;

/** The `read_file` tool. */
export function createReadFile({ documents }: ReadFileOptions = {}): Tool {
  return defineTool({
    name: "read_file",
    description:
      `Read a text file${documents ? ", PDF, docx, xlsx, pptx" : ""} or an image. Each line comes ` +
      "with its number and a tab, which are not part of the file.",
    safetyTier: "read_only",
    openWorld: false,
    timeoutMs: documents
      ? ({ path }) => (DOCUMENT_NAME.test(path) ? DOCUMENT_TIMEOUT_MS : TIMEOUT_MS)
      : TIMEOUT_MS,
    input: schema(
      {
        name: "path",
        type: "string",
        description: "Relative to the workspace, or absolute",
        required: true,
      },
      {
        name: "offset",
        type: "integer",
        description: "First line, from 1 (default 1)",
        minimum: 0,
      },
      {
        name: "limit",
        type: "integer",
        description: "Most lines to return (default 2000)",
        minimum: 0,
      },
      {
        name: "cells",
        type: "boolean",
        description: "Show a notebook's cells and outputs, not its JSON",
      },
    ),
    habits,
    effects: ({ path }) => [{ kind: "read", path }],

    async execute(input, ctx): Promise<ToolOutput> {
      const { files, session, signal, maxOutputBytes, forProgram } = ctx;
      // Models send 0 to mean "the default".
      const offset = input.offset || 1;
      const limit = input.limit || (forProgram ? Number.MAX_SAFE_INTEGER : DEFAULT_LIMIT);
      // A line that is asked for alone gets all the room.
      const maxLineLength =
        limit === 1 || forProgram ? maxOutputBytes : Math.min(MAX_LINE_LENGTH, maxOutputBytes);
      const wanted = { offset, limit, maxBytes: maxOutputBytes, maxLineLength };
      const layout = { offset, maxOutputBytes, askedFor: input.limit };
      const file = await files.open(input.path);
      const reading = { documents, file, wanted, layout, session, signal };

      const cells = input.cells ? await readCells(input.path, reading) : undefined;
      if (cells) return cells;
      const run = await readLines(file, wanted);
      if (run && forProgram && offset === 1 && !input.limit)
        return withExactText(numberLines(run, layout), input.path, files);
      if (run) return numberLines(run, layout);
      return (await readDocument(reading)) ?? describeBinary(file, documents !== undefined);
    },
  });
}
