import type { DraftSummary } from "@yantra/client";
import type { JSX } from "preact";
import { shortTime } from "../parts/format.js";
import { Empty, Failure, Loading } from "../parts/notices.js";
import { visibleLine } from "../parts/visible.js";
import { useLive } from "../state/live.js";
import { addressOf, route } from "../state/route.js";
import { workOf } from "./describe.js";
import { DraftDetail } from "./draft-detail.js";
import { useDrafts } from "./use-drafts.js";

export function Drafts(): JSX.Element {
  const { connection } = useLive();
  const { value: drafts, error, reload } = useDrafts();
  const name = route.value.draft;
  return (
    <main class="timeline drafts">
      <section class="log" aria-label="Drafts">
        {connection.value.state === "live" && <Failure error={error} retry={reload} />}
        {!drafts && !error && <Loading what="Loading drafts" />}
        {drafts?.length === 0 && <NoDrafts />}
        <ul>
          {drafts?.map((draft) => (
            <Row key={draft.name} draft={draft} />
          ))}
        </ul>
      </section>
      {name && (
        <DraftDetail
          key={name}
          name={name}
          draft={drafts?.find((it) => it.name === name)}
          onChange={reload}
        />
      )}
    </main>
  );
}

function Row({ draft }: { draft: DraftSummary }): JSX.Element {
  const { name, kind, createdAt, isInUse, problem } = draft;
  return (
    <li>
      <a
        href={addressOf({ view: "drafts", draft: name })}
        aria-current={name === route.value.draft}
      >
        <span>
          <b>{visibleLine(name)}</b> {isInUse && <span class="badge busy">in use</span>}
        </span>
        <small>
          <span class={problem && "bad"}>{workOf(draft)}</span> · {kind} · {shortTime(createdAt)}
        </small>
      </a>
    </li>
  );
}

function NoDrafts(): JSX.Element {
  return (
    <Empty title="No drafts">
      <p>
        A draft is a private view of the workspace, whose changes wait here until you apply them. To
        make one, add <code>--draft</code> and a name:
      </p>
      <pre>yantra exec --draft fix-tests -- claude</pre>
    </Empty>
  );
}
