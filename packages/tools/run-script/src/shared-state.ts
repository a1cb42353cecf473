// Memory that the tool and the thread both see. A thread that is busy takes no message, and one that is ended
// sends none, but what it has written here stays.

export const MAX_OUTPUT_BYTES: number = 4 * 1024 * 1024;

const [IS_BUSY, IS_STOPPED, LENGTH] = [0, 1, 2];
const HEADER_BYTES = 12;

export interface SharedState {
  readonly buffer: SharedArrayBuffer;
  /** Whether the script's own code is running, as against waiting for a call. */
  isBusy(): boolean;
  setBusy(isBusy: boolean): void;
  isStopped(): boolean;
  stop(): void;
  /** Adds what fits to the output. False if that is not all. */
  print(text: string): boolean;
  output(): string;
}

export function openSharedState(
  buffer: SharedArrayBuffer = new SharedArrayBuffer(HEADER_BYTES + MAX_OUTPUT_BYTES),
): SharedState {
  const header = new Int32Array(buffer, 0, HEADER_BYTES / 4);
  const bytes = Buffer.from(buffer, HEADER_BYTES);
  return {
    buffer,
    isBusy: () => Atomics.load(header, IS_BUSY) === 1,
    setBusy: (isBusy) => void Atomics.store(header, IS_BUSY, Number(isBusy)),
    isStopped: () => Atomics.load(header, IS_STOPPED) === 1,
    stop: () => void Atomics.store(header, IS_STOPPED, 1),
    print(text): boolean {
      const written = bytes.write(text, Atomics.load(header, LENGTH));
      Atomics.add(header, LENGTH, written);
      return written === Buffer.byteLength(text);
    },
    output: () => bytes.toString("utf8", 0, Atomics.load(header, LENGTH)),
  };
}
