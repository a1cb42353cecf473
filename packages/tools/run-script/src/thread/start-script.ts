import type { QuickJSHandle, VmFunctionImplementation } from "quickjs-emscripten-core";
import type { Answer, Ending, Failed, Job, Note, Returned } from "../messages.js";
import { MAX_OUTPUT_BYTES, openSharedState } from "../shared-state.js";
import { compile, FILE, lineIn, syntaxError } from "./compile.js";
import { startEngine } from "./engine.js";
import { explain, limitMessages, MAX_INPUT_CHARACTERS } from "./explain.js";
import { createOutbox } from "./outbox.js";
import { PRELUDE } from "./prelude.js";
import { stringsOf } from "./strings.js";

/** Starts the script, which then goes on with each answer, until it has returned and its last call has ended. */
export async function startScript(job: Job, note: (note: Note) => void): Promise<void> {
  const { code, limits, tools, answers } = job;
  const shared = openSharedState(job.shared);
  const past = limitMessages(limits);
  let [isFull, hasEnded, count] = [false, false, 0];
  const vm = await startEngine(limits.maxMemoryMb, () => {
    isFull = true;
  });
  const compiled = await compile(code);
  const strings = stringsOf(vm);
  const outbox = createOutbox(note);
  const heeded = new Set<number>();
  const unheeded = new Set<number>();
  let returned: Omit<Returned, "unheeded"> | undefined;

  function end(ending: Ending): void {
    if (!hasEnded) note(isFull ? { ...ending, kind: "failed", message: past.memory } : ending);
    hasEnded = true;
  }
  const fail = (message: string, line?: Failed["line"]): void =>
    end({ kind: "failed", message, line });
  const mustStop = (): boolean => hasEnded || isFull || shared.isStopped();
  vm.runtime.setInterruptHandler(mustStop);

  /** Once nothing is left to run. An earlier ending stands. */
  function conclude(): void {
    invoke(failIfStray, []).dispose();
    if (returned) end({ ...returned, unheeded: [...unheeded] });
    else fail("The script waits for a promise that nothing will settle.");
  }

  /** Runs the script as far as it can go without another answer. */
  function advance(step: () => void): void {
    shared.setBusy(true);
    try {
      step();
      // An interrupted script needs a few more jobs to report its line.
      for (
        let spare = 64;
        spare > 0 && !hasEnded && vm.runtime.hasPendingJob();
        spare -= Number(mustStop())
      )
        vm.runtime.executePendingJobs(1).dispose();
      if (mustStop()) fail("The script was stopped.");
      else if (!outbox.isEmpty()) outbox.flush();
      else conclude();
    } catch (error) {
      fail(explain(String(error)));
    }
    shared.setBusy(false);
  }

  const functions: Record<string, VmFunctionImplementation<QuickJSHandle>> = {
    call(nameText, json, stack) {
      const [id, name, line] = [
        ++count,
        strings.start(nameText, 100),
        lineIn(strings.start(stack)),
      ];
      if (id > limits.maxCalls) return fail(past.calls, line);
      if (strings.length(json) > MAX_INPUT_CHARACTERS) return fail(past.input, line);
      const kept = json.dup();
      const take = () =>
        ({ kind: "call", id, name, line, input: JSON.parse(kept.consume(strings.whole)) }) as const;
      outbox.add({ id, onlyReads: tools.get(name) ?? false, take });
      return vm.newNumber(id);
    },
    heed(id) {
      heeded.add(vm.getNumber(id));
      unheeded.delete(vm.getNumber(id));
    },
    print(text) {
      if (!hasEnded && !shared.print(strings.start(text, MAX_OUTPUT_BYTES + 1)))
        fail(past.output, lineIn(strings.stack()));
    },
    finish(text, json) {
      const fits = json && vm.typeof(json) === "string" && strings.length(json) <= MAX_OUTPUT_BYTES;
      returned = {
        kind: "returned",
        ...(text && { text: strings.start(text, MAX_OUTPUT_BYTES + 1) }),
        ...(fits && { json: strings.whole(json) }),
      };
    },
    fail: (message, stack, advice) =>
      fail(explain(strings.start(message)) + strings.start(advice), lineIn(strings.start(stack))),
  };

  const invoke = (target: QuickJSHandle, values: QuickJSHandle[]): QuickJSHandle => {
    const result = vm.unwrapResult(vm.callFunction(target, vm.undefined, values));
    for (const value of values) value.dispose();
    return result;
  };
  const inside = invoke(vm.unwrapResult(vm.evalCode(PRELUDE, "prelude")), [
    vm.newString(JSON.stringify([...tools.keys()])),
    ...Object.entries(functions).map(([name, work]) => vm.newFunction(name, work)),
  ]);
  const [start, answer] = [vm.getProp(inside, "start"), vm.getProp(inside, "answer")];
  const failIfStray = vm.getProp(inside, "failIfStray");

  answers.on("message", ({ id, ok, json }: Answer) => {
    outbox.answered(id);
    if (!ok && !heeded.has(id)) unheeded.add(id);
    if (!hasEnded)
      advance(() =>
        invoke(answer, [vm.newNumber(id), vm.newNumber(Number(ok)), vm.newString(json)]).dispose(),
      );
  });
  advance(() => {
    if (typeof compiled !== "string") return end(compiled);
    const script = vm.evalCode(compiled, FILE, { type: "global" });
    if (!script.error) return invoke(start, [script.value]).dispose();
    const [message, stack] = ["message", "stack"].map((key) =>
      strings.start(vm.getProp(script.error, key)),
    );
    end(syntaxError(message ?? "", lineIn(stack ?? ""), code));
  });
}
