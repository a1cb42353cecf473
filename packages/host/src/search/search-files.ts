import type { FoundLine, SearchQuery } from "@yantra/core";
import type { Scope } from "../scope.js";
import { createLineParser } from "./found-lines.js";
import { patternArgument, runRipgrep } from "./ripgrep.js";

/** A text file that was opened under the policy. */
export interface Searchable {
  readonly fd: number;
  readonly shown: string;
  readonly encoding: string;
}

const FIRST_FD = 3;

/** The lines of open files, in their order. Past `wanted` matches, the rest may be missing. */
export async function searchFiles(
  scope: Scope,
  query: SearchQuery,
  files: readonly Searchable[],
  { wanted, deadline }: { readonly wanted: number; readonly deadline: number },
): Promise<{ lines: FoundLine[]; isLate: boolean }> {
  const found = new Map(files.map((file) => [file, [] as FoundLine[]]));
  let isLate = false;
  for (const encoding of new Set(files.map((file) => file.encoding))) {
    const group = files.filter((file) => file.encoding === encoding);
    const parse = createLineParser();
    let matches = 0;
    const args = [
      ...["--threads=1", "--text", "--with-filename", "--line-number", "--column"],
      `--context=${query.context ?? 0}`,
      `--encoding=${encoding === "utf-8" ? "auto" : encoding}`,
      patternArgument(query),
      ...group.map((_, at) => `/dev/fd/${FIRST_FD + at}`),
    ];
    const onOutput = (chunk: Buffer): boolean => {
      for (const { fd, number, text, isMatch } of parse(chunk)) {
        const file = group[fd - FIRST_FD];
        if (file) found.get(file)?.push({ path: file.shown, number, text, isMatch });
        if (isMatch) matches++;
      }
      return matches < wanted;
    };
    const fds = group.map(({ fd }) => fd);
    isLate ||= await runRipgrep(scope, query, { args, cwd: "/", files: fds, deadline, onOutput });
  }
  return { lines: [...found.values()].flat(), isLate };
}
