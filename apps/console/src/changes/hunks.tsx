import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  Decoration,
  Diff,
  Hunk,
  type HunkData,
  type HunkTokens,
  markEdits,
  tokenize,
} from "react-diff-view";
import { Paged } from "../parts/paged.js";
import { inPieces, parseHunks } from "./parse-hunks.js";

/** Marking the words that changed costs the square of a hunk's size, and an array as long as the file. */
const MAX_MARKED_CHARACTERS = 4000;
const MAX_MARKED_LINE = 5000;

/** Unified hunks as a table. A long diff is drawn a piece at a time. */
export function Hunks({ text }: { text: string }): JSX.Element {
  const pieces = useMemo(() => inPieces(text), [text]);
  return (
    <Paged items={pieces} step={1} sizeOf={({ lines }) => lines.length}>
      {(shown) => shown.map((piece) => <Piece key={piece.start} piece={piece} />)}
    </Paged>
  );
}

function Piece({ piece }: { piece: ReturnType<typeof inPieces>[number] }): JSX.Element {
  return useMemo(() => {
    const { hunks, note } = parseHunks(piece);
    return (
      <>
        <Diff viewType="unified" diffType="modify" hunks={hunks} tokens={changedWords(hunks)}>
          {() =>
            hunks.flatMap((hunk, at) => [
              ...(at > 0 || !piece.isContinued
                ? [<Decoration key={`at ${hunk.content}`}>{hunk.content}</Decoration>]
                : []),
              <Hunk key={hunk.content} hunk={hunk} />,
            ])
          }
        </Diff>
        {note && <p class="file-note">{note}</p>}
      </>
    );
  }, [piece]);
}

function changedWords(hunks: HunkData[]): HunkTokens | undefined {
  if (hunks.some((it) => Math.max(it.oldStart, it.newStart) > MAX_MARKED_LINE)) return undefined;
  const small = hunks.filter(
    ({ changes }) =>
      changes.reduce((sum, it) => sum + it.content.length, 0) < MAX_MARKED_CHARACTERS,
  );
  return small.length > 0 ? tokenize(hunks, { enhancers: [markEdits(small)] }) : undefined;
}
