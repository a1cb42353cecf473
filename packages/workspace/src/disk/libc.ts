import type koffi from "koffi";

/** The C library, for the system calls that Node lacks. Rejects with what to do where it cannot be had. */
export async function openLibc(): Promise<{
  koffi: typeof koffi;
  libc: ReturnType<typeof koffi.load>;
}> {
  const loaded = await import("koffi").catch(({ message }: Error) => {
    throw new Error(
      `the package koffi cannot be loaded (${message.split("\n")[0]}). Install it beside Yantra`,
    );
  });
  return { koffi: loaded.default, libc: loaded.default.load(null) };
}
