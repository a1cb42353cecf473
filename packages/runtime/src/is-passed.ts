/** Whether a `pass_env` list covers this variable. */
export function isPassed(name: string, list: readonly string[]): boolean {
  return list.some((it) => (it.endsWith("*") ? name.startsWith(it.slice(0, -1)) : name === it));
}
