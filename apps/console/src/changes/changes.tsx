import type { FileDiff } from "@yantra/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../parts/format.js";
import { Icon } from "../parts/icon.js";
import { Failure, Loading, NotCovered } from "../parts/notices.js";
import { Paged } from "../parts/paged.js";
import { visible, visibleLine } from "../parts/visible.js";
import { useLive } from "../state/live.js";
import { useRequest } from "../state/use-request.js";
import { Hunks } from "./hunks.js";

export type Target = { readonly id: string } | { readonly sessionId: string };

const ACTIONS = { create: "new", change: "", delete: "deleted", rename: "renamed" } as const;
/** Files start out open until their diffs add up to this, since each open line has to be laid out. */
const OPEN_CHARACTERS = 40_000;
const OPEN_FILES = 20;

/** The diff of a call or a session, by file. It is fetched again when `version` changes. */
export function Changes({ target, version }: { target: Target; version?: unknown }): JSX.Element {
  const { operator } = useLive();
  const diff = useRequest(JSON.stringify(target), () => operator.diff(target), version);
  const files = diff.value?.files ?? [];
  let room = OPEN_CHARACTERS;
  const opened = files.slice(0, OPEN_FILES).filter(({ hunks = "" }) => {
    const hadRoom = room > 0;
    room -= hunks.length;
    return hadRoom;
  });
  const sum = (side: "added" | "removed"): number =>
    files.reduce((total, { lines }) => total + (lines?.[side] ?? 0), 0);

  return (
    <section aria-label="Changes">
      <h3>
        Changes {files.length > 0 && <span>{counted(files.length, "file")}</span>}
        <LineCounts added={sum("added")} removed={sum("removed")} />
      </h3>
      {diff.isLoading && <Loading what="Comparing" />}
      <Failure error={diff.error} retry={diff.reload} />
      <NotCovered phrases={diff.value?.notCovered} />
      {diff.value && files.length === 0 && <p class="hint">No file was changed.</p>}
      <Paged items={files} step={100}>
        {(shown) =>
          shown.map((file) => (
            <File key={file.path} file={file} target={target} startsOpen={opened.includes(file)} />
          ))
        }
      </Paged>
    </section>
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

function File(props: { file: FileDiff; target: Target; startsOpen: boolean }): JSX.Element {
  const { file, target, startsOpen } = props;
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
        {lines && <LineCounts {...lines} />}
      </summary>
      {isOpen && isWithheld && isWanted && <FetchedFile file={file} target={target} />}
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

function FetchedFile({ file, target }: { file: FileDiff; target: Target }): JSX.Element {
  const { operator } = useLive();
  const { path, isIgnored, lines } = file;
  const load = (): ReturnType<typeof operator.diff> =>
    operator.diff({ ...target, path, ignored: isIgnored });
  const diff = useRequest(path, load, JSON.stringify(lines));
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
