/** A fault in the settings or their files, told so that a person can mend it. */
export class ConfigError extends Error {
  override readonly name = "ConfigError";
}
