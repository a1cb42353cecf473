import type { Drafts } from "@yantra/core";
import { confirm } from "../../confirm.js";
import { EXIT, UsageError } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { draftCommand } from "../../hints.js";
import { print, printJson, printNote } from "../../terminal.js";
import { workOf } from "./describe.js";

export interface DiscardFlags {
  readonly yes?: boolean;
}

export async function discard(
  drafts: Drafts,
  name: string,
  flags: GlobalOptions & DiscardFlags,
): Promise<number> {
  try {
    await drafts.discard(name, { force: flags.yes });
  } catch (error) {
    if (Object(error).code !== "unapplied") throw error;
    const draft = (await drafts.list()).find((it) => it.name === name);
    printNote(`The draft ${name} has unapplied work${draft ? `: ${workOf(draft)}` : ""}.`);
    printNote(`To see it: ${draftCommand(["diff", name], flags)}`);
    if (!process.stdin.isTTY || !process.stderr.isTTY)
      throw new UsageError("Nothing was discarded. Add --yes to go ahead.");
    if (!(await confirm("Discard it for good?"))) {
      printNote("Nothing was discarded.");
      return EXIT.failed;
    }
    await drafts.discard(name, { force: true });
  }
  if (flags.json) printJson({ discarded: name });
  else print(`Discarded the draft ${name}`);
  return EXIT.done;
}
