import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";

/** Reads the engine's strings, which may be far too long to copy out whole. */
export interface Strings {
  length(text: QuickJSHandle): number;
  start(text: QuickJSHandle, most?: number): string;
  whole(text: QuickJSHandle): string;
  /** Where the script is now. */
  stack(): string;
}

// Made before the script can replace what they use. The engine's own way out ends a string at its first NUL, and
// JSON has none.
const HELPERS = `(() => {
  const [{ stringify }, Failure, slice] = [JSON, Error, Function.prototype.call.bind("".slice)];
  const text = (it) => (typeof it === "string" ? it : "");
  return {
    length: (it) => text(it).length,
    start: (it, most) => stringify(slice(text(it), 0, most)),
    stack: () => stringify(text(new Failure().stack)),
  };
})()`;

export function stringsOf(vm: QuickJSContext): Strings {
  const helpers = vm.unwrapResult(vm.evalCode(HELPERS, "prelude"));
  const use = (name: string, ...values: QuickJSHandle[]): QuickJSHandle =>
    vm.unwrapResult(vm.callMethod(helpers, name, values));
  const whole = (text: QuickJSHandle): string => vm.getString(text);
  return {
    whole,
    length: (text) => use("length", text).consume((it) => vm.getNumber(it)),
    start: (text, most = 8192) =>
      JSON.parse(vm.newNumber(most).consume((end) => use("start", text, end).consume(whole))),
    stack: () => JSON.parse(use("stack").consume(whole)),
  };
}
