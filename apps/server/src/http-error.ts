const CODES = {
  400: "bad_request",
  401: "unauthorized",
  403: "forbidden",
  404: "not_found",
  413: "too_large",
  429: "too_many",
  500: "internal",
  503: "draining",
} as const;

const HEADERS: Readonly<Record<number, Record<string, string>>> = {
  401: { "www-authenticate": "Bearer" },
  429: { "retry-after": "1" },
};

/** A request that is refused before it becomes a call. */
export class HttpError extends Error {
  readonly status: keyof typeof CODES;

  constructor(status: keyof typeof CODES, message: string) {
    super(message);
    this.status = status;
  }

  /** In the shape of a failed result. */
  toResponse(): Response {
    const { status, message } = this;
    return Response.json(
      { ok: false, error: { code: CODES[status], message } },
      { status, headers: HEADERS[status] },
    );
  }
}

export const draining = (): HttpError => new HttpError(503, "The server is shutting down.");
