/** Where a warning goes if the user has given no `onWarning`. */
export function processWarning(message: string): void {
  process.emitWarning(message, "YantraWarning");
}
