// Each command gets a new shell. One that keeps state is first told its folder and variables, and says at its
// exit what they have become. The variables stay in the shell's own quoting, and no other process is given them.
import { randomUUID } from "node:crypto";
import type { Environment } from "./child.js";
import { steersShell } from "./environment.js";
import type { Shell } from "./shell.js";

/** Each value is one quoted word, with nothing in it to expand. Undefined stands for a variable that was unset. */
export type Variables = ReadonlyMap<string, string | undefined>;

export interface ShellState {
  readonly folder: string;
  /** Those that the command changed. */
  readonly variables: Variables;
}

interface StateReader {
  /** Takes the shell's reports out of its stdout, and returns the rest. */
  filter(chunk: Buffer): Buffer;
  /** `state` is missing where the shell was killed or replaced. */
  finish(): { rest: Buffer; state: ShellState | undefined };
}

const [SETUP, COMMAND] = ["_YANTRA_SETUP", "_YANTRA_COMMAND"];
const MAX_REPORT_BYTES = 4 * 1024 * 1024;
const EXPORTED =
  /^(?:declare -\w+|export) ([A-Za-z_]\w*)=("(?:[^"\\$`]|\\.)*"|\$'(?:[^'\\]|\\.)*'|(?:'[^']*'|"'+")+)$/gms;

export const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/** What to run in place of `command`, and the variable that goes with it. With `reports`, there is a reader too. */
export function withState(
  shell: Shell,
  command: string,
  {
    folder,
    variables,
    reports,
  }: {
    readonly folder: string | undefined;
    readonly variables: Variables;
    readonly reports: boolean;
  },
): { command: string; env: Environment; reader?: StateReader } {
  const lines = [
    ...(folder === undefined ? [] : [`cd -- ${quoted(folder)} || exit`]),
    ...Array.from(variables, ([name, value]) =>
      value === undefined ? `unset ${name}` : `export ${name}=${value}`,
    ),
  ];
  if (lines.length === 0 && !reports) return { command, env: {} };
  const mark = randomUUID();
  if (reports) {
    // A copy of stdout, which the command's own redirects leave alone. sh has only ten descriptors.
    const fd = shell.name === "bash" ? 97 : 9;
    const report = `{ set +x; command printf '\\0%s%s\\0' ${mark} "$PWD"; export -p; command printf '\\0%s' ${mark}; } 2>/dev/null >&${fd} || :`;
    lines.push(`exec ${fd}>&1`, report, `trap ${quoted(report)} EXIT`);
  }
  return {
    // Not among the shell's arguments, where `pgrep -f` would find its own pattern.
    command: `eval "$${SETUP}"; eval " $_command"`,
    env: {
      [COMMAND]: command,
      [SETUP]: [`_command=$${COMMAND}; unset ${COMMAND} ${SETUP}`, ...lines].join("\n"),
    },
    reader: reports ? createStateReader(Buffer.from(`\0${mark}`)) : undefined,
  };
}

/** Each report stands between two marks. */
function createStateReader(mark: Buffer): StateReader {
  const reports: string[] = [];
  let held: Buffer = Buffer.alloc(0);
  let [isInReport, isTooLong] = [false, false];
  return {
    filter(chunk): Buffer {
      held = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
      const output: Buffer[] = [];
      for (let at = held.indexOf(mark); at >= 0; at = held.indexOf(mark)) {
        if (isInReport) reports[Math.min(reports.length, 1)] = held.toString("utf8", 0, at);
        else output.push(held.subarray(0, at));
        [held, isInReport] = [held.subarray(at + mark.length), !isInReport];
      }
      if (isInReport && held.length > MAX_REPORT_BYTES)
        [held, isTooLong] = [held.subarray(-mark.length), true];
      if (isInReport) return Buffer.concat(output);
      // The rest may end in the start of a mark.
      const nul = held.lastIndexOf(0);
      const end =
        nul >= 0 && held.subarray(nul).equals(mark.subarray(0, held.length - nul))
          ? nul
          : held.length;
      output.push(held.subarray(0, end));
      held = held.subarray(end);
      return output.length === 1 ? (output[0] as Buffer) : Buffer.concat(output);
    },
    finish() {
      const [first, last] = reports.map(parseReport);
      const rest = isInReport ? Buffer.alloc(0) : held;
      if (!first || !last || isTooLong) return { rest, state: undefined };
      const changed = [...new Set([...first.variables.keys(), ...last.variables.keys()])].filter(
        (name) =>
          first.variables.get(name) !== last.variables.get(name) &&
          !steersShell(name) &&
          !/^(_|PWD|SHLVL)$/.test(name),
      );
      return {
        rest,
        state: {
          folder: last.folder,
          variables: new Map(changed.map((name) => [name, last.variables.get(name)])),
        },
      };
    },
  };
}

function parseReport(report: string): ShellState {
  const [folder = "", exported = ""] = report.split("\0");
  return {
    folder,
    variables: new Map(
      Array.from(exported.matchAll(EXPORTED), ([, name = "", value]) => [name, value]),
    ),
  };
}
