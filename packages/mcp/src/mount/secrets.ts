import { withoutSecrets } from "@yantra/core/internal";
import type { McpEndpoint } from "./connection.js";
import { loginIn } from "./oauth/login-store.js";

const SECRET_HEADER = /auth|key|token|secret|cookie/i;
/** A shorter value may be an ordinary word. */
const LEAST_SECRET = 8;

/** What a server has said, without the keys and tokens that we hold for it. */
export async function masked(text: string, endpoint: McpEndpoint): Promise<string> {
  if (!("url" in endpoint)) return text;
  const login = loginIn(await endpoint.login?.read().catch(() => undefined), endpoint.url);
  const keys = Object.entries(endpoint.headers ?? {})
    .filter(([name]) => SECRET_HEADER.test(name))
    .map(([, value]) => value.replace(/^(Bearer|Basic|Token) /i, ""));
  const { access_token = "", refresh_token = "" } = login?.tokens ?? {};
  const secrets = [
    ...keys,
    access_token,
    refresh_token,
    login?.clientInformation.client_secret ?? "",
  ];
  return withoutSecrets(
    text,
    secrets.filter(({ length }) => length >= LEAST_SECRET),
  );
}
