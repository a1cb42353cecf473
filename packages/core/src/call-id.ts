/** Twelve hexadecimal digits. They name a call, and are no secret. */
export function newCallId(): string {
  return crypto.randomUUID().slice(-12);
}
