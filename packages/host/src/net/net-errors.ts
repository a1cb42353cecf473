const PROBLEMS: readonly (readonly [RegExp, string])[] = [
  [/^(ENOTFOUND|ENODATA)$/, "DNS knows no host of that name. Check the URL"],
  [/^EAI_/, "the DNS lookup failed. The network may be down, or need tools.web.proxy"],
  [/^ECONNREFUSED$/, "the connection was refused. Check the port, and that the server is running"],
  [
    /^(ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/,
    "connecting timed out. The host may be down or firewalled",
  ],
  [/^(EHOSTUNREACH|ENETUNREACH)$/, "there is no route to it. The network may be down"],
  [/^UND_ERR_RES_CONTENT_LENGTH/, "the body was shorter than the server said. Try again"],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, "the connection closed before the response was complete"],
  [/^UND_ERR_HEADERS_OVERFLOW$/, "its headers are too large"],
  [/^ERR_SSL_WRONG_VERSION_NUMBER$/, "it does not speak TLS on that port. Try http://"],
];

/** A failure of the network, in plain words and with no full stop. */
export function netProblem(error: unknown): string {
  const {
    code = "",
    message = "",
    name,
    reason,
  } = error as NodeJS.ErrnoException & { reason?: string };
  const known = PROBLEMS.find(([pattern]) => pattern.test(code))?.[1];
  if (known) return known;
  const detail = (reason ?? message).trim().split("\n")[0] || code;
  if (/CERT|SELF_SIGNED|^UNABLE_TO_/.test(code)) {
    return `its TLS certificate is not trusted (${detail}). NODE_EXTRA_CA_CERTS adds an authority`;
  }
  if (/SSL|TLS|^EPROTO$|^UND_ERR_PRX/.test(code)) return `the TLS handshake failed (${detail})`;
  if (/^Z_|^ERR__ERROR_|BROTLI/.test(code)) return `its body cannot be decompressed (${detail})`;
  return name === "HTTPParserError" ? "its answer is not valid HTTP" : detail;
}
