import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { ConfigError } from "@yantra/config";

/** Takes the same time however much of a token is right. */
export type TokenCheck = (sent: string) => boolean;

const SHORT_TOKEN = 16;

export const digestOf = (token: string): Buffer => hash("sha256", token, "buffer");

export const bearerIn = ({ headers }: IncomingMessage): string =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";

/** Throws a ConfigError for a token that no client could send. `source` begins a sentence about it. */
export function vetToken(
  source: string,
  secret: string,
  onWarning: ((message: string) => void) | undefined,
): void {
  if (!/^[!-~]+$/.test(secret ?? ""))
    throw new ConfigError(
      `${source} must be visible ASCII characters, with no space, to go in a header.`,
    );
  if (secret.length < SHORT_TOKEN)
    onWarning?.(
      `${source} is short enough to guess. Use ${SHORT_TOKEN} random characters or more.`,
    );
}

export function checkFor(token: string): TokenCheck {
  const digest = digestOf(token);
  return (sent) => timingSafeEqual(digestOf(sent), digest);
}
