// ripgrep runs twice. On all cores, it names the files that match. Those that the policy admits are
// then opened here, in order, and it reads their lines through these descriptors. So no text comes
// from a file that was not checked, whatever happens to the folders meanwhile.
import type { FoundLine, SearchQuery, SearchResult } from "@yantra/core";
import { detectSourceEncoding } from "@yantra/text";
import { atPath, type Target } from "../files/at-path.js";
import { fileError } from "../files/file-errors.js";
import { openFile } from "../files/open-file.js";
import type { Scope } from "../scope.js";
import { enterFolder } from "../walk/folder.js";
import { admission, findCandidates } from "./candidates.js";
import { type Searchable, searchFiles } from "./search-files.js";

type Opened = Searchable & { close(): Promise<void> };

const FILES_AT_ONCE = 256;
/** The rest of the time is for reading the lines of the files that were found. */
const SHARE_FOR_FINDING = 0.75;

export function search(scope: Scope, path: string, query: SearchQuery): Promise<SearchResult> {
  const started = performance.now();
  const deadline = started + query.timeLimitMs;

  return atPath(scope, "read", path, async (target) => {
    if (!target.isFolder) {
      const file = await openText(scope, target);
      if (!file) throw fileError("search", target.shown, "it is a binary file, not text");
      return collect(scope, query, [async () => file], deadline);
    }
    const root = enterFolder(scope.workspaceDir, target);
    const findBy = started + query.timeLimitMs * SHARE_FOR_FINDING;
    const { paths, isLate } = await findCandidates(scope, root, query, findBy);
    const admit = admission(scope, root);
    const openers = paths.map((candidate) => async () => {
      const admitted = await admit(candidate);
      return admitted && openText(scope, admitted).catch(passOver);
    });
    const result = await collect(scope, query, openers, deadline);
    return isLate ? { lines: result.lines, cutBy: "time" } : result;
  });
}

/** A file that has gone, has become a link or cannot be read does not fail the search. */
function passOver(error: NodeJS.ErrnoException): undefined {
  if (["EMFILE", "ENFILE", "cancelled"].includes(error.code ?? "")) throw error;
  return undefined;
}

async function openText(scope: Scope, target: Target): Promise<Opened | undefined> {
  const file = openFile(scope, target);
  const encoding = (await detectSourceEncoding(file))?.codec.name;
  if (encoding) return { fd: file.fd, shown: target.shown, encoding, close: file.close };
  await file.close();
  return undefined;
}

async function collect(
  scope: Scope,
  query: SearchQuery,
  openers: readonly (() => Promise<Opened | undefined>)[],
  deadline: number,
): Promise<SearchResult> {
  const lines: FoundLine[] = [];
  let matches = 0;
  for (let next = 0; next < openers.length; ) {
    // One more than the limit shows that there are more.
    const wanted = query.limit + 1 - matches;
    const files: Opened[] = [];
    while (next < openers.length && files.length < Math.min(wanted + 8, FILES_AT_ONCE)) {
      const file = await openers[next++]?.();
      if (file) files.push(file);
      if (performance.now() > deadline) break;
    }
    const found = await searchFiles(scope, query, files, { wanted, deadline });
    for (const file of files) await file.close();

    for (const line of found.lines) {
      if (line.isMatch && ++matches > query.limit) {
        return { lines: withoutLoneContext(lines, query.context ?? 0), cutBy: "limit" };
      }
      lines.push(line);
    }
    if (found.isLate || (next < openers.length && performance.now() > deadline)) {
      return { lines, cutBy: "time" };
    }
  }
  return { lines };
}

/** Drops the lines that lead up to a match that is not given. */
function withoutLoneContext(lines: readonly FoundLine[], context: number): FoundLine[] {
  const at = lines.findLastIndex((line) => line.isMatch);
  const last = lines[at];
  return lines.filter(
    (line, index) =>
      index <= at || (line.path === last?.path && line.number <= last.number + context),
  );
}
