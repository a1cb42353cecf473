import type { FileDiff } from "@yantra/client";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../parts/format.js";
import { Icon } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { Paged } from "../parts/paged.js";
import { visible, visibleLine } from "../parts/visible.js";
import { useRequest } from "../state/use-request.js";
import { Hunks } from "./hunks.js";

interface Props {
  readonly files: readonly FileDiff[];
  /** Gets a file whose hunks were withheld, since they are long or may be secret. */
  fetchWhole(file: FileDiff): Promise<{ readonly files: readonly FileDiff[] }>;
  /** Puts something around each file's box. */
  wrap?(file: FileDiff, box: JSX.Element): ComponentChildren;
  /** More to say beside a file's name. */
  badgeOf?(file: FileDiff): ComponentChildren;
}

type FileProps = { file: FileDiff } & Pick<Props, "fetchWhole" | "badgeOf">;

const ACTIONS = { create: "new", change: "", delete: "deleted", rename: "renamed" } as const;
/** Files start out open until their diffs add up to this, since each open line has to be laid out. */
const OPEN_CHARACTERS = 40_000;
const OPEN_FILES = 20;

export function ChangesHeading({ files }: Pick<Props, "files">): JSX.Element {
  const sum = (side: "added" | "removed"): number =>
    files.reduce((total, { lines }) => total + (lines?.[side] ?? 0), 0);
  return (
    <h3>
      Changes {files.length > 0 && <span>{counted(files.length, "file")}</span>}
      <LineCounts added={sum("added")} removed={sum("removed")} />
    </h3>
  );
}

/** A box for each file, which opens to show its hunks. */
export function FileDiffs({ files, wrap = (_, box) => box, ...rest }: Props): JSX.Element {
  let room = OPEN_CHARACTERS;
  const opened = files.slice(0, OPEN_FILES).filter(({ hunks = "" }) => {
    const hadRoom = room > 0;
    room -= hunks.length;
    return hadRoom;
  });
  return (
    <Paged items={files} step={100}>
      {(shown) =>
        shown.map((file) =>
          wrap(
            file,
            <File key={file.path} file={file} startsOpen={opened.includes(file)} {...rest} />,
          ),
        )
      }
    </Paged>
  );
}

function LineCounts({ added, removed }: NonNullable<FileDiff["lines"]>): JSX.Element {
  return (
    <span class="line-counts">
      {added > 0 && <span class="good">+{added}</span>}
      {removed > 0 && <span class="bad">−{removed}</span>}
    </span>
  );
}

function File({
  file,
  fetchWhole,
  badgeOf,
  startsOpen,
}: FileProps & { startsOpen: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(startsOpen);
  const [isWanted, setWanted] = useState(false);
  const { path, from, action, hunks, lines, notes, isIgnored, isLeftOut } = file;
  const isWithheld = isIgnored || isLeftOut;
  return (
    <details class="file" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="right" />
        <code class="exact">
          {from !== undefined && `${visibleLine(from)} → `}
          {visibleLine(path)}
        </code>
        {ACTIONS[action] && <span class="badge">{ACTIONS[action]}</span>}
        {badgeOf?.(file)}
        {lines && <LineCounts {...lines} />}
      </summary>
      {isOpen && isWithheld && isWanted && <FetchedFile file={file} fetchWhole={fetchWhole} />}
      {isOpen && isWithheld && !isWanted && (
        <p class="file-note">
          {isIgnored ? "Git ignores this file, so it may be secret." : "This diff is long."}
          <button type="button" onClick={() => setWanted(true)}>
            Show it
          </button>
        </p>
      )}
      {isOpen && !isWithheld && <FileBody notes={notes} hunks={hunks} />}
    </details>
  );
}

function FetchedFile({ file, fetchWhole }: FileProps): JSX.Element {
  const { path, lines } = file;
  const diff = useRequest(path, () => fetchWhole(file), JSON.stringify(lines));
  const whole = diff.value?.files.find((it) => it.path === path);
  return (
    <>
      {diff.isLoading && <Loading what="Comparing" />}
      <Failure error={diff.error} retry={diff.reload} />
      {whole && <FileBody notes={whole.notes} hunks={whole.hunks} />}
    </>
  );
}

function FileBody({ notes, hunks }: Pick<FileDiff, "notes" | "hunks">): JSX.Element {
  return (
    <>
      {notes.length > 0 && <p class="file-note">{visible(notes.join("; "))}</p>}
      {hunks && <Hunks text={hunks} />}
    </>
  );
}
