import type { ToolSummary } from "@yantra/core";
import type { TextIndex } from "@yantra/retrieval";

export type Matcher = (
  tools: readonly ToolSummary[],
  query: string,
) => Promise<{ readonly tool: ToolSummary; readonly score: number }[]>;

/** A name says more of what a tool does than a word in its description. */
const NAME_WEIGHT = 3;
const MAX_DESCRIPTION_CHARACTERS = 2000;

/** Ranks tools for a query, the best first. The index lasts for as long as the tools are the same. */
export function createMatcher(): Matcher {
  let last: { readonly texts: readonly string[]; readonly index: Promise<TextIndex> } | undefined;
  return async (tools, query) => {
    const { indexTexts } = await import("@yantra/retrieval");
    const texts = tools.map(textOf);
    if (last?.texts.length !== texts.length || last.texts.some((text, at) => text !== texts[at]))
      last = { texts, index: indexTexts(texts) };
    const found = await (await last.index).search(query);
    return found.map(({ position, score }) => ({ tool: tools[position] as ToolSummary, score }));
  };
}

function textOf({ name, description, parameters }: ToolSummary): string {
  return [
    `${name} `.repeat(NAME_WEIGHT),
    description.slice(0, MAX_DESCRIPTION_CHARACTERS),
    ...Object.keys(Object(parameters.properties)),
  ].join(" ");
}
