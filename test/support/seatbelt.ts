// Judges operations by a Seatbelt profile, as far as Yantra's profiles need. Only a Mac can confirm it.

function parse(profile) {
  const stack = [[]];
  for (const [token] of profile.matchAll(/;.*|#?"(?:[^"\\]|\\[\s\S])*"|[()]|[^\s()]+/g)) {
    if (token === "(") stack.push([]);
    else if (token === ")") stack.at(-2).push(stack.pop());
    else if (token.startsWith('#"')) stack.at(-1).push(token.slice(2, -1));
    else if (token.startsWith('"')) stack.at(-1).push(token.slice(1, -1).replace(/\\(.)/gs, "$1"));
    else if (!token.startsWith(";")) stack.at(-1).push(token);
  }
  if (stack.length !== 1) throw new Error("The profile's brackets do not match.");
  return stack[0];
}

function matches([kind, ...args], subject) {
  const { path, address, type } = subject;
  const [first, second] = args;
  switch (kind) {
    case "literal":
      return path === first;
    case "subpath":
      return `${path}/`.startsWith(`${first}/`);
    case "regex":
    case "path-regex":
      return path !== undefined && new RegExp(first).test(path);
    case "vnode-type":
    case "socket-domain":
      return type === first;
    case "require-all":
      return args.every((filter) => matches(filter, subject));
    case "require-not":
      return !matches(first, subject);
    case "local":
    case "remote":
      return first === "unix-socket"
        ? matches(second, subject)
        : second.split(":").every((part, at) => address && ["*", address[at]].includes(part));
    default:
      throw new Error(`The evaluator does not know the filter ${kind}.`);
  }
}

/**
 * Gives the function that says whether an operation is allowed. The last rule that matches wins, but a
 * rule that names the operation beats one for its family, such as `file-write*`.
 */
export function evaluator(profile) {
  const rules = parse(profile)
    .filter(([verb]) => verb === "allow" || verb === "deny")
    .map(([verb, ...rest]) => ({
      isAllow: verb === "allow",
      operations: rest.filter((it) => typeof it === "string"),
      filters: rest.filter((it) => Array.isArray(it) && it[0] !== "with"),
    }));
  return (operation, subject = {}) => {
    const last = (covers) =>
      rules.findLast(
        ({ operations, filters }) =>
          operations.some(covers) &&
          (filters.length === 0 || filters.some((filter) => matches(filter, subject))),
      );
    const rule =
      last((name) => name === operation) ??
      last((name) => name.endsWith("*") && operation.startsWith(name.slice(0, -1))) ??
      last((name) => name === "default");
    return rule.isAllow;
  };
}
