// A command cannot be asked about each file that it opens. So before it starts, the policy's path rules
// are turned into a list of the paths that they restrict.
import type { Confinement } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import type { Restriction } from "@yantra/sandbox/internal";
import {
  type Collector,
  createCollector,
  type IndexEntry,
  pathOf,
  type WorkspaceIndex,
} from "@yantra/workspace/internal";

type Access = "write" | "read" | "none";

interface Context {
  /** What the rules' paths are relative to. */
  readonly root: string;
  /** To the folder itself. */
  readonly access: Access;
}

/** The sessions of one registry share their findings. */
const collectors = new WeakMap<readonly Confinement[], Collector<Restriction, Context>>();

/** Where the rules take something away, in the tree of `index`. */
export async function findRestrictions(
  confinements: readonly Confinement[],
  index: WorkspaceIndex,
  quietSince: number,
): Promise<readonly Restriction[]> {
  const rules = confinements.flatMap(({ access }) => access ?? []);
  if (rules.length === 0) return [];
  const collect = collectors.get(confinements) ?? collectorFor(rules);
  collectors.set(confinements, collect);
  const root = await index.refresh(quietSince);
  return collect(index, root, { root: pathOf(root), access: "write" });
}

function collectorFor(
  rules: readonly ((relative: string) => Access)[],
): Collector<Restriction, Context> {
  function accessTo(relative: string): Access {
    const answers = rules.map((rule) => rule(relative));
    return answers.includes("none") ? "none" : answers.includes("read") ? "read" : "write";
  }
  /** So that a change to one file of a large folder does not have all the others judged again. */
  const verdicts = new WeakMap<IndexEntry, Access>();

  return createCollector((folder, entries, context) => {
    const path = pathOf(folder);
    const relative = pathBelow(context.root, path);
    const prefix = relative ? `${relative}/` : "";
    const found: Restriction[] = [];
    const enter: [IndexEntry, Context][] = [];
    function restrict(entry: IndexEntry, access: "read" | "none"): void {
      // The same name in any other folder shows whether the rule is about the name or the whole path.
      const isByName = accessTo(`\u0001/${nameOf(entry)}`) === access;
      found.push({ path: pathOf(entry), access, isByName });
    }
    // What cannot be listed may hold anything, and a command could open it up again.
    if (!entries && prefix) restrict(folder, "none");
    // The path rules are about the user's files. A pattern such as `config` is not meant for git's.
    if (/\/\.git(\/|$)/.test(path)) return { found, enter };

    for (const entry of entries ?? []) {
      const access = verdicts.get(entry) ?? accessTo(prefix + nameOf(entry));
      verdicts.set(entry, access);
      if (access !== "write" && access !== context.access) restrict(entry, access);
      if (entry.type === "folder" && access !== "none") {
        enter.push([entry, access === context.access ? context : { root: context.root, access }]);
      }
    }
    return { found, enter };
  });
}

const nameOf = ({ name, type }: IndexEntry): string => (type === "folder" ? `${name}/` : name);
