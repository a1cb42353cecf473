import { readFileSync } from "node:fs";

export interface MountEntry {
  readonly device: string;
  /** What is mounted, as a path within its own file system. */
  readonly root: string;
  readonly point: string;
  /** Such as `ro` and `nosuid`. */
  readonly options: readonly string[];
}

/** Empty for a process that has ended, and where there is no /proc. */
export function mountTable(pid: number | "self"): MountEntry[] {
  const plain = (field = ""): string =>
    field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
  try {
    return readFileSync(`/proc/${pid}/mountinfo`, "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => {
        const [, , device = "", root, point, options = ""] = line.split(" ");
        return { device, root: plain(root), point: plain(point), options: options.split(",") };
      });
  } catch {
    return [];
  }
}
