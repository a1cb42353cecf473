// A process cannot enter a mount namespace once it has threads, and may have several drafts open. So it reaches
// a draft's files by a longer path, the draft's root and then the file's own path. Commands and the model know
// only own paths. These functions go from one kind to the other, and leave every other path as it is.
import { isWithin } from "./paths.js";

/** An open draft, as a place in the file system. */
export interface View {
  /** This process reaches the draft's `/a/b` at `${root}/a/b`. */
  readonly root: string;
  /** The real folders that it stands in for. */
  readonly folders: readonly string[];
  /** Absent for a copy. */
  readonly overlay?: {
    /** Put before a program, these words start it where the draft lies over the real folders. */
    readonly enter: readonly string[];
    /** Holds what the draft has changed, at `${upper}/a/b`. */
    readonly upper: string;
    /** Makes the kernel forget which real files it has looked up. */
    freshen(): void;
  };
}

const views: View[] = [];

/** How a path into another mount namespace starts. */
const NAMESPACE_ROOT = /^\/proc\/\d+\/fd\/\d+(?=\/)/;

/** Returns the function that takes it away again. */
export function addView(view: View): () => void {
  views.push(view);
  return () => void views.splice(views.indexOf(view), 1);
}

export const viewAt = (path: string): View | undefined =>
  views.find(({ root }) => isWithin(root, path));

/** The path that a file has for the user and the model. */
export function ownPath(path: string): string {
  const view = viewAt(path);
  return view ? path.slice(view.root.length) || "/" : path;
}

/** Where the draft that holds `near` has the file with this own path. */
export function pathInView(near: string, own: string): string {
  const view = viewAt(near);
  return view?.folders.some((folder) => isWithin(folder, own)) ? view.root + own : own;
}

/** The path as the kernel gives it, which is also how a program from `programIn` can reach it. */
export const mountedPath = (path: string): string => path.replace(NAMESPACE_ROOT, "");

/** The path by which a program from `programIn` knows a file. Only an overlay shows it at its own. */
export const programsPath = (path: string): string =>
  viewAt(path)?.overlay ? ownPath(path) : path;

/** How to start a program in the folder `cwd`, so that it sees the draft that holds `near`. */
export function programIn(
  argv: readonly string[],
  cwd: string,
  near: string = cwd,
): { readonly argv: readonly string[]; readonly cwd: string } {
  const { root = "", overlay } = viewAt(near) ?? {};
  if (!overlay) return { argv, cwd };
  const folder = `${NAMESPACE_ROOT.exec(root)?.[0]}${ownPath(cwd)}`;
  return { argv: [...overlay.enter, `--wd=${folder}`, "--", ...argv], cwd: "/" };
}
