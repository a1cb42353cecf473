import { userInfo } from "node:os";
import type { Environment } from "@yantra/process/internal";

/** Java reads neither the proxy variables nor HOME. This gives it the same facts as options. */
export function javaVariables({
  HOME,
  HTTP_PROXY,
  NO_PROXY = "",
  JAVA_TOOL_OPTIONS,
}: Environment): Environment {
  const proxy = HTTP_PROXY ? new URL(HTTP_PROXY) : undefined;
  const options = [
    JAVA_TOOL_OPTIONS,
    HOME !== accountHome() && `-Duser.home="${HOME}"`,
    ...(proxy
      ? [
          ...["http", "https"].map(
            (it) => `-D${it}.proxyHost=${proxy.hostname} -D${it}.proxyPort=${proxy.port}`,
          ),
          `-Dhttp.nonProxyHosts=${NO_PROXY.replace("::1", "[::1]").replaceAll(",", "|")}`,
          // Maven 3.9 reads the others only with this.
          "-Daether.connector.http.useSystemProperties=true",
        ]
      : []),
  ];
  return { JAVA_TOOL_OPTIONS: options.filter(Boolean).join(" ") || undefined };
}

function accountHome(): string | undefined {
  try {
    return userInfo().homedir;
  } catch {
    // A container's user may have no account.
    return undefined;
  }
}
