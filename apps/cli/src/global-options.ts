import type { LoadConfigOptions, Settings } from "@yantra/runtime";
import type { FormatName } from "./provider-formats.js";

export interface GlobalOptions {
  readonly workspace?: string;
  readonly config?: string;
  readonly profile?: Settings["profile"];
  readonly agent?: string;
  readonly draft?: string;
  readonly session?: string;
  readonly json?: boolean;
}

export interface FormatOption {
  readonly format?: FormatName;
}

export function configSources(
  options: GlobalOptions,
): Pick<LoadConfigOptions, "file" | "overrides"> {
  return { file: options.config, overrides: { profile: options.profile } };
}

export interface DataOption {
  readonly data?: boolean;
}
