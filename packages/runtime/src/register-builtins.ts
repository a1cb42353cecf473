import type { Registry } from "@yantra/core";
import { createListFiles } from "@yantra/tool-list-files";
import { createReadFile } from "@yantra/tool-read-file";
import { createShellExec, type ShellExecOptions } from "@yantra/tool-shell-exec";
import { createWebFetch } from "@yantra/tool-web-fetch";
import { createWriteFile } from "@yantra/tool-write-file";

export interface BuiltinOptions {
  readonly shell?: ShellExecOptions;
}

/** Registers read_file, write_file, list_files, shell_exec and web_fetch. */
export function registerBuiltins(registry: Registry, options: BuiltinOptions = {}): void {
  registry.register(createReadFile());
  registry.register(createWriteFile());
  registry.register(createListFiles());
  registry.register(createShellExec(options.shell));
  registry.register(createWebFetch());
}
