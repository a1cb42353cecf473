/**
 * Runs inside the engine, before the script. It defines `tools` and `console` over the thread's functions, which
 * take and give only strings and numbers. A script can tamper with all of this, so no limit is kept here.
 */
export const PRELUDE: string = `(function (names, call, heed, print, finish, fail) {
  "use strict";
  const { parse, stringify } = JSON;
  const waiting = new Map();

  function plain(key, value) {
    if (value instanceof Map) return Object.fromEntries(value);
    if (value instanceof Set) return [...value];
    if (value instanceof Error || value instanceof RegExp || typeof value === "bigint") return String(value);
    if (value instanceof Promise) return "[a promise that was not awaited]";
    return value;
  }
  function show(value) {
    if (typeof value !== "object" || value instanceof Error) return String(value);
    try {
      return stringify(value, plain);
    } catch (error) {
      return "[" + error.message + "]";
    }
  }

  // Awaiting a subclass goes through its then(), which tells that the script waits for the call.
  class Call extends Promise {
    static get [Symbol.species]() { return Promise; }
    #id;
    constructor(id, start) { super(start); this.#id = id; }
    then(...handlers) { heed(this.#id); return super.then(...handlers); }
  }
  const toolNamed = (name) => (input = {}) => {
    const error = new Error();
    const id = call(name, stringify(input) ?? "null", error.stack);
    return new Call(id, (resolve, reject) => waiting.set(id, { name, error, resolve, reject }));
  };
  // An unknown name is called too, since the answer to that suggests the right one.
  globalThis.tools = new Proxy(Object.fromEntries(parse(names).map((name) => [name, toolNamed(name)])), {
    get: (known, name) =>
      name in known || typeof name === "symbol" || name === "then" || name === "toJSON"
        ? known[name]
        : toolNamed(name),
  });
  const log = (...values) => print(values.map(show).join(" ") + "\\n");
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, dir: log, table: log };

  function returned(value) {
    if (value === undefined) return finish();
    const json = stringify(value, plain);
    finish(typeof value === "object" ? json : String(value), json);
  }
  const failed = (error) => fail(show(error), String(error?.stack));
  return {
    start: (script) => script().then(returned).catch(failed),
    answer(id, ok, json) {
      const { name, error, resolve, reject } = waiting.get(id);
      waiting.delete(id);
      const answer = parse(json);
      if (ok) return resolve(answer);
      const { code, message } = answer;
      reject(Object.assign(error, { name: "ToolError", message: code + ": " + message, code, tool: name }));
    },
  };
})`;
