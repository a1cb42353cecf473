import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
} from "quickjs-emscripten-core";

/** Node's types have nothing for this global. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { grow(pages: number): number };
};

const PAGES_PER_MB = 16;
/** Below what the thread's own stack holds, so that deep recursion is an ordinary error in the script. */
const STACK_BYTES = 400 * 1024;

/**
 * QuickJS, in a WebAssembly memory that cannot grow. Its own memory limit misses most allocations. The system
 * supplies a page only when it is first used.
 */
export async function startEngine(memoryMb: number, onFull: () => void): Promise<QuickJSContext> {
  const pages = memoryMb * PAGES_PER_MB;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  wasmMemory.grow = (): never => {
    onFull();
    throw new RangeError("The memory is full.");
  };
  const variant = await import("@jitl/quickjs-wasmfile-release-sync");
  const engine = await newQuickJSWASMModuleFromVariant(
    newVariant(Object(variant.default), { wasmMemory }),
  );
  return engine.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();
}
