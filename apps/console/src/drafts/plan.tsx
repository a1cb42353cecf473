import type { DraftDiff, DraftPlan } from "@yantra/client";
import type { JSX } from "preact";
import { counted } from "../parts/format.js";
import { Paged } from "../parts/paged.js";
import { visibleLine } from "../parts/visible.js";

type Reasoned = { readonly path: string; readonly reason: string };

export function Conflicts({ conflicts }: Pick<DraftDiff, "conflicts">): JSX.Element | null {
  if (conflicts.length === 0) return null;
  return (
    <section aria-label="Conflicts" class="refusal">
      <p class="notice warn">
        <b>{counted(conflicts.length, "conflict")} with the workspace</b>
        Nothing is applied while a conflicting file is chosen. Leave it out, or make the two
        versions agree.
      </p>
      <Reasons items={conflicts} />
    </section>
  );
}

export function Branches({ branches }: Pick<DraftPlan, "branches">): JSX.Element | null {
  if (branches.length === 0) return null;
  const items = branches.map(({ name, commits, repository }) => ({
    path: name,
    reason: counted(commits, "commit") + (repository ? `, in ${repository}` : ""),
  }));
  return (
    <section aria-label="Branches">
      <h3>Branches</h3>
      <Reasons items={items} />
    </section>
  );
}

export function LeftOut({ leftOut }: Pick<DraftPlan, "leftOut">): JSX.Element | null {
  if (leftOut.length === 0) return null;
  return (
    <section aria-label="Left out">
      <h3>Left out</h3>
      <Reasons items={leftOut} />
    </section>
  );
}

export function Merged({ merged }: Pick<DraftPlan, "merged">): JSX.Element | null {
  if (merged.length === 0) return null;
  return (
    <section aria-label="Merged">
      <h3>Merged with the workspace's own changes</h3>
      <Reasons items={merged.map((path) => ({ path, reason: "" }))} />
    </section>
  );
}

function Reasons({ items }: { items: readonly Reasoned[] }): JSX.Element {
  return (
    <Paged items={items} step={200}>
      {(shown) => (
        <ul class="paths">
          {shown.map(({ path, reason }) => (
            <li key={path + reason}>
              <code class="exact">{visibleLine(path)}</code>
              <span class="hint">{visibleLine(reason)}</span>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
