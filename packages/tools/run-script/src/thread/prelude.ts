import { WATCH } from "./watch-async.js";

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

  // Awaiting a subclass goes through its then(), which tells that the script waits for the promise.
  const { then } = Promise.prototype;
  const strays = new Map();
  class Watched extends Promise {
    static get [Symbol.species]() { return Promise; }
    #isHeeded = false;
    constructor(promise) {
      super((resolve, reject) => then.call(promise, resolve, (error) => {
        if (!this.#isHeeded) strays.set(this, error);
        reject(error);
      }));
    }
    then(...handlers) { this.#isHeeded = true; strays.delete(this); return super.then(...handlers); }
  }
  Object.defineProperty(globalThis, "${WATCH}", { value: (promise) => new Watched(promise) });
  Promise.prototype.then = function (...handlers) { return new Watched(then.apply(this, handlers)); };
  for (const name of ["all", "any", "race"]) {
    const combine = Promise[name];
    Promise[name] = (promises) => new Watched(combine.call(Promise, promises));
  }

  const notAwaited = () => { throw new TypeError("A call gives a promise. Write await before it."); };
  class Call extends Promise {
    static get [Symbol.species]() { return Promise; }
    #id;
    constructor(id, start) { super(start); this.#id = id; }
    then(...handlers) { heed(this.#id); return super.then(...handlers); }
    get output() { notAwaited(); }
    get data() { notAwaited(); }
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
  function log(...values) {
    if (typeof values[0] === "string") {
      const format = values.shift();
      values.unshift(format.replace(/%[sdifjoO]/g, (mark) => (values.length > 0 ? show(values.shift()) : mark)));
    }
    print(values.map(show).join(" ") + "\\n");
  }
  const ignore = () => {};
  globalThis.console = {
    log, info: log, warn: log, error: log, debug: log, trace: log, group: log,
    dir: (value) => log(value),
    table: (value) => log(value),
    assert: (holds, ...values) => { if (!holds) log("Assertion failed", ...values); },
    groupEnd: ignore, time: ignore, timeEnd: ignore,
  };

  function returned(value) {
    if (value === undefined) return finish();
    const json = stringify(value, plain);
    finish(typeof value === "object" ? json : String(value), json);
  }
  const failed = (error) => fail(show(error), String(error?.stack), "");
  return {
    start: (script) => script().then(returned).catch(failed),
    failIfStray() {
      const errors = [...new Set(strays.values())];
      if (errors.length === 0) return;
      const others = errors.length > 1 ? ", nor " + (errors.length - 1) + " more that failed" : "";
      const advice = "\\nNothing awaited the function or promise that threw this" + others + ", so the rest of the script went on.";
      fail(show(errors[0]), String(errors[0]?.stack), advice);
    },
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
