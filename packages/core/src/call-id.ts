/** Twelve hexadecimal digits. They name a call, and are no secret. */
export function newCallId(): string {
  return Math.floor(Math.random() * 2 ** 48)
    .toString(16)
    .padStart(12, "0");
}
