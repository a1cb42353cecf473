import type { DraftDiff, DraftSelection, DraftSummary, FileDiff } from "@yantra/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ChangesHeading, FileDiffs } from "../changes/file-diffs.js";
import { counted } from "../parts/format.js";
import { IconButton } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { Option } from "../parts/option.js";
import { visibleLine } from "../parts/visible.js";
import { useLive } from "../state/live.js";
import { useRequest } from "../state/use-request.js";
import { DetailPane } from "../timeline/detail-pane.js";
import { Apply } from "./apply.js";
import { Discard } from "./discard.js";
import { Branches, Conflicts, LeftOut } from "./plan.js";

interface Props {
  readonly name: string;
  /** Absent until the list has it. */
  readonly draft?: DraftSummary;
  onChange(): void;
}

const SIDES = ["workspace", "draft"] as const;

const pathsOf = ({ path, from }: FileDiff): string[] =>
  from === undefined ? [path] : [from, path];

/** The diff stays as it is until the reader asks again, since an apply does what was read. */
export function DraftDetail({ name, draft, onChange }: Props): JSX.Element {
  const { drafts } = useLive().operator;
  const [regenerable, setRegenerable] = useState(false);
  const [keep, setKeep] = useState<DraftSelection["keep"]>();
  const [skipped, setSkipped] = useState<ReadonlySet<string>>(new Set());
  const [applying, setApplying] = useState<{ shown: DraftDiff; selection: DraftSelection }>();
  const [isDiscarding, setDiscarding] = useState(false);
  const diff = useRequest(`${regenerable} ${keep}`, () => drafts.diff(name, { regenerable, keep }));
  const shown = diff.isLoading || diff.error ? undefined : diff.value;
  const files = shown?.files ?? [];
  const unticked = files.filter(({ path }) => skipped.has(path));
  // Naming a folder would bring all that is in it.
  const isChosen = ({ path }: FileDiff): boolean =>
    !skipped.has(path) && !(path.endsWith("/") && unticked.some((it) => it.path.startsWith(path)));
  const chosen = files.filter(isChosen);
  const isWhole = chosen.length === files.length;
  const selection = { regenerable, keep, paths: isWhole ? undefined : chosen.flatMap(pathsOf) };
  const hasWork = chosen.length > 0 || (isWhole && Boolean(keep || shown?.branches.length));
  const [conflicts, merged] = [
    new Set(shown?.conflicts.map((it) => it.path)),
    new Set(shown?.merged),
  ];

  function toggle(path: string): void {
    const next = new Set(skipped);
    if (!next.delete(path)) next.add(path);
    setSkipped(next);
  }
  function refresh(): void {
    diff.reload();
    onChange();
  }

  return (
    <DetailPane
      label="Draft"
      heading={<bdi>{visibleLine(name)}</bdi>}
      actions={
        <>
          <button type="button" disabled={!draft} onClick={() => setDiscarding(true)}>
            Discard…
          </button>
          <button
            type="button"
            class="primary"
            disabled={!hasWork}
            onClick={() => setApplying(shown && { shown, selection })}
          >
            Apply…
          </button>
        </>
      }
    >
      {draft?.isInUse && (
        <p class="notice">A process is working in this draft, so it may change further.</p>
      )}
      <Conflicts conflicts={shown?.conflicts ?? []} />
      {(keep || conflicts.size > 0) &&
        SIDES.map((side) => (
          <Option
            key={side}
            isOn={keep === side}
            set={(isOn) => setKeep(isOn ? side : undefined)}
            flag={`--keep ${side}`}
          >
            {`For each conflict, keep the ${side}'s file`}
          </Option>
        ))}
      <section aria-label="Changes">
        <div class="toolbar">
          <ChangesHeading files={files} />
          {files.length > 1 && (
            <button
              type="button"
              class="plain"
              onClick={() => setSkipped(new Set(isWhole ? files.map(({ path }) => path) : []))}
            >
              {isWhole ? "Choose none" : "Choose all"}
            </button>
          )}
          <IconButton icon="refresh" label="Refresh" onClick={refresh} />
        </div>
        {diff.isLoading && <Loading what="Comparing" />}
        <Failure error={diff.error} retry={refresh} />
        {shown && files.length === 0 && <p class="hint">There is no file to apply.</p>}
        {!isWhole && (
          <p class="hint">
            {chosen.length} of {counted(files.length, "file")} chosen. The rest stay in the draft
            {shown?.branches.length ? ", and so do its commits." : "."}
          </p>
        )}
        <FileDiffs
          files={files}
          fetchWhole={(file) =>
            drafts.diff(name, { paths: pathsOf(file), keep, ignored: file.isIgnored })
          }
          badgeOf={({ path }) =>
            conflicts.has(path) ? (
              <span class="badge warn">conflict</span>
            ) : (
              merged.has(path) && <span class="badge">merged</span>
            )
          }
          wrap={(file, box) => (
            <div key={file.path} class="choice">
              <input
                type="checkbox"
                aria-label={`Apply ${visibleLine(file.path)}`}
                checked={isChosen(file)}
                onChange={() => toggle(file.path)}
              />
              {box}
            </div>
          )}
        />
      </section>
      <Branches branches={shown?.branches ?? []} />
      <LeftOut leftOut={shown?.leftOut ?? []} />
      {(regenerable || shown?.leftOut.some(({ why }) => why === "regenerable")) && (
        <Option isOn={regenerable} set={setRegenerable} flag="--regenerable">
          Include the folders that a build makes again
        </Option>
      )}
      {applying && (
        <Apply
          name={name}
          {...applying}
          onOutdated={refresh}
          onClose={() => setApplying(undefined)}
        />
      )}
      {isDiscarding && draft && (
        <Discard draft={draft} onChange={onChange} onClose={() => setDiscarding(false)} />
      )}
    </DetailPane>
  );
}
