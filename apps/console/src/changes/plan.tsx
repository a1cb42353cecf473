import type { ReversalReport, ServerError } from "@yantra/client";
import type { JSX } from "preact";
import { counted } from "../parts/format.js";
import { NotCovered } from "../parts/notices.js";
import { Paged } from "../parts/paged.js";
import { visible, visibleLine } from "../parts/visible.js";

const TONES = { create: "good", change: "busy", delete: "bad" } as const;

const REFUSALS: Readonly<Record<string, string>> = {
  conflict: "Other changes are in the way",
  head_moved: "Git's history has moved too",
  not_covered: "Not all of it can be taken back",
  expired: "The earlier content is gone",
  interrupted: "An earlier undo was cut short",
};

/** What an undo or a redo will do to each file, or has done. */
export function Plan({
  report,
  isDone,
}: {
  report: ReversalReport;
  isDone?: boolean;
}): JSX.Element {
  const { entries, files, includesCommand, notCovered } = report;
  return (
    <>
      <p>
        {isDone ? "That took" : "This takes"} back {counted(entries.length, "step")} of the
        timeline.
        {files.length === 0 && " No file in the workspace is affected."}
      </p>
      <FileActions files={files} overridden={report.overridden} isDone={isDone} />
      {includesCommand && !isDone && (
        <p class="hint">
          A file that you saved while a command ran looks like that command's work. Check the list
          for yours.
        </p>
      )}
      <NotCovered phrases={notCovered} />
    </>
  );
}

export function FileActions(props: {
  files: ReversalReport["files"];
  overridden?: readonly string[];
  isDone?: boolean;
}): JSX.Element {
  const { files, isDone } = props;
  const overridden = new Set(props.overridden);
  return (
    <Paged items={files} step={200}>
      {(shown) => (
        <ul class="paths">
          {shown.map(({ path, action }) => (
            <li key={path}>
              <span class={`path-action ${TONES[action]}`}>{isDone ? `${action}d` : action}</span>
              <code class="exact">{visibleLine(path)}</code>
              {overridden.has(path) && <span class="badge warn">overwrites a later change</span>}
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}

export function Refusal({ error }: { error: ServerError }): JSX.Element {
  const title = REFUSALS[error.code];
  return (
    <div class="refusal" role="alert">
      <div class="notice warn">
        <p>
          {title && <b>{title}</b>}
          {visible(error.message)}
        </p>
      </div>
      <Paged items={error.paths} step={200}>
        {(shown) => (
          <ul class="paths">
            {shown.map((path) => (
              <li key={path}>
                <code class="exact">{visibleLine(path)}</code>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </div>
  );
}
