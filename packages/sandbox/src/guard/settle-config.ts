import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Git, parseConfigList } from "../git.js";
import { type ConfigChange, isHarmless } from "./harmless-config.js";

interface ChangedConfig {
  readonly before: Buffer;
  readonly after: Buffer;
  readonly gitDir: string;
  readonly workspaceDir: string;
}

const MAX_KEPT_CHANGES = 200;

/**
 * The config with only the harmless changes, and the keys of the others. git itself does the
 * parsing, so nothing can be written in a way that it reads and this does not.
 */
export async function settleConfig(
  git: Git,
  { before, after, gitDir, workspaceDir }: ChangedConfig,
): Promise<{ content: Buffer; dropped: string[] }> {
  const folder = mkdtempSync(join(tmpdir(), "yantra-config-"));
  const file = join(folder, "config");
  const config = (...args: string[]): Promise<string | undefined> =>
    git("/", "config", "--file", file, ...args);
  const read = async (content: Buffer): Promise<Map<string, string[]> | undefined> => {
    writeFileSync(file, content);
    const listed = await config("--no-includes", "--null", "--list");
    return listed === undefined ? undefined : parseConfigList(listed);
  };
  try {
    const [now, then] = [await read(after), await read(before)];
    if (!now || !then) return { content: before, dropped: ["text that git cannot read"] };
    const changes = [...new Set([...then.keys(), ...now.keys()])]
      .map((key): ConfigChange => ({ key, before: then.get(key) ?? [], after: now.get(key) ?? [] }))
      .filter(
        (change) =>
          change.before.join("\0") !== change.after.join("\0") ||
          change.before.length !== change.after.length,
      );
    const harmless = changes.filter((change) => isHarmless(change, gitDir, workspaceDir));
    if (harmless.length === changes.length) return { content: after, dropped: [] };

    const kept = new Set(harmless.slice(0, MAX_KEPT_CHANGES));
    for (const { key, after: values } of kept) {
      await config("--unset-all", "--", key);
      for (const value of values) await config("--add", "--", key, value);
    }
    const dropped = changes.filter((change) => !kept.has(change)).map(({ key }) => key);
    return { content: readFileSync(file), dropped };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
