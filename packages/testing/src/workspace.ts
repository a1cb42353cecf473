import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Registry, resultText, type Tool } from "@yantra/core";
import { createRegistry, type RegistryOptions } from "@yantra/registry";

export interface TestWorkspaceOptions extends Omit<RegistryOptions, "workspace"> {
  /** By their paths within the workspace. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  readonly tools?: readonly Tool[];
}

export interface TestWorkspace {
  /** Absolute. Its parent folder is temporary too, for files that a tool should not reach. */
  readonly dir: string;
  readonly registry: Registry;
  /** A call under the real pipeline, as `registry.execute`. */
  readonly call: Registry["execute"];
  /** A call's output. Rejects if it fails. */
  output(name: string, input?: unknown): Promise<string>;
  /** A file as UTF-8. */
  read(path: string): string;
  /** Ends the calls, and deletes the folder. */
  close(): Promise<void>;
}

/** A temporary folder with these files, and a registry on it with these tools. */
export function createTestWorkspace({
  files = {},
  tools = [],
  ...options
}: TestWorkspaceOptions = {}): TestWorkspace {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "yantra-testing-")));
  const remove = (): void => rmSync(parent, { recursive: true, force: true });
  const dir = join(parent, "workspace");
  try {
    mkdirSync(dir);
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), content);
    }
    const registry = createRegistry({ ...options, workspace: dir });
    tools.forEach(registry.register);
    return {
      dir,
      registry,
      call: registry.execute,
      async output(name, input): Promise<string> {
        const result = await registry.execute(name, input);
        if (!result.ok) throw new Error(resultText(result));
        return result.output;
      },
      read: (path) => readFileSync(join(dir, path), "utf8"),
      close: () => registry.close().finally(remove),
    };
  } catch (error) {
    remove();
    throw error;
  }
}
