/**
 * The part of `path` below `folder`: empty for the folder itself, undefined for a path outside it.
 * Both must be absolute and normalised.
 */
export function pathBelow(folder: string, path: string): string | undefined {
  if (path === folder) return "";
  const prefix = folder.endsWith("/") ? folder : `${folder}/`;
  return path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
}
