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

export function Branches({ branches }: Pick<DraftPlan, "branches">): JSX.Element {
  const items = branches.map(({ name, commits, repository }) => ({
    path: name,
    reason: counted(commits, "commit") + (repository ? `, in ${repository}` : ""),
  }));
  return <Section title="Branches" items={items} />;
}

export function LeftOut({ leftOut }: Pick<DraftPlan, "leftOut">): JSX.Element {
  return <Section title="Left out" items={leftOut} />;
}

export function Merged({ merged }: Pick<DraftPlan, "merged">): JSX.Element {
  const items = merged.map((path) => ({ path, reason: "" }));
  return <Section title="Merged with the workspace's own changes" items={items} />;
}

function Section({
  title,
  items,
}: {
  title: string;
  items: readonly Reasoned[];
}): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <Reasons items={items} />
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
