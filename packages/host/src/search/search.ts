// On all cores, ripgrep first names the files that match. Those that the policy admits are then
// opened here, in order, and it reads their lines through these descriptors. So no text comes from
// a file that was not checked, whatever happens to the folders meanwhile.
import { createPacer, type SearchQuery, type SearchResult } from "@yantra/core";
import { detectSourceEncoding } from "@yantra/text/internal";
import { atPath, type Target } from "../files/at-path.js";
import { fileError } from "../files/file-errors.js";
import { openFile } from "../files/open-file.js";
import type { Scope } from "../scope.js";
import { enterFolder } from "../walk/folder.js";
import { createLeftOutCheck } from "../walk/left-out.js";
import { type Admit, createAdmission } from "./admission.js";
import { findCandidates } from "./candidates.js";
import { collect, type Opened } from "./collect.js";

/** The rest of the time is for reading the lines of the files that were found. */
const SHARE_FOR_FINDING = 0.75;
const DOCUMENT = /\.(pdf|docx|xlsx|pptx)$/i;
const MAX_DOCUMENTS = 3;

export function search(scope: Scope, path: string, query: SearchQuery): Promise<SearchResult> {
  const started = performance.now();
  const deadline = started + query.timeLimitMs;

  return atPath(scope, "read", path, async (target) => {
    if (!target.isFolder) {
      const file = await openText(scope, target);
      if (file) return collect(scope, query, [async () => file], deadline);
      const advice = DOCUMENT.test(target.shown) ? ". read_file gives a document's text" : "";
      throw fileError("search", target.shown, `it is a binary file, not text${advice}`);
    }
    const root = enterFolder(scope.workspaceDir, target);
    const findBy = started + query.timeLimitMs * SHARE_FOR_FINDING;
    const { paths, looked, isLate } = await findCandidates(scope, root, query, findBy);
    const admit = createAdmission(scope, root, createLeftOutCheck(query.includeIgnored));
    const pacer = createPacer();
    const openers = paths.map((candidate) => async () => {
      if (pacer.isDue()) await pacer.pause();
      const admitted = await admit(candidate);
      return admitted && openText(scope, admitted).catch(passOver);
    });
    const result = await collect(scope, query, openers, deadline);
    if (isLate) return { ...result, cutBy: "time" };
    if (result.cutBy || (result.files ?? result.lines).length > 0 || query.includeIgnored) {
      return result;
    }
    const documents = [...looked((it) => DOCUMENT.test(it))].sort();
    return {
      ...result,
      documents: await firstAdmitted(admit, documents, MAX_DOCUMENTS),
      hasNoFiles: (await firstAdmitted(admit, looked(Boolean), 1)).length === 0,
    };
  });
}

async function firstAdmitted(
  admit: Admit,
  paths: Iterable<string>,
  most: number,
): Promise<string[]> {
  const shown: string[] = [];
  for (const path of paths) {
    const target = await admit(path);
    if (target && shown.push(target.shown) === most) break;
  }
  return shown;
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
