const CODES = {
  400: "bad_request",
  401: "unauthorized",
  403: "forbidden",
  404: "not_found",
  409: "conflict",
  413: "too_large",
  429: "too_many",
  500: "internal",
  503: "draining",
} as const;

const HEADERS: Readonly<Record<number, Record<string, string>>> = {
  401: { "www-authenticate": "Bearer" },
  429: { "retry-after": "1" },
};

interface Detail {
  /** In place of the status's own. */
  readonly code?: string;
  readonly paths?: readonly string[];
}

/** A request that is refused before it becomes a call. */
export class HttpError extends Error {
  readonly status: keyof typeof CODES;
  readonly detail: Detail;

  constructor(status: keyof typeof CODES, message: string, detail: Detail = {}) {
    super(message);
    this.status = status;
    this.detail = detail;
  }

  /** In the shape of a failed result. */
  toResponse(): Response {
    const { status, message } = this;
    const { code = CODES[status], paths } = this.detail;
    return Response.json(
      { ok: false, error: { code, message, paths } },
      { status, headers: HEADERS[status] },
    );
  }
}

export const draining = (): HttpError => new HttpError(503, "The server is shutting down.");
