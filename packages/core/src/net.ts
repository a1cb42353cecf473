export interface Net {
  /** Makes an HTTP request and follows its redirects. An error status is a response too. */
  request(request: NetRequest): Promise<NetResponse>;
}

export interface NetRequest {
  readonly url: string;
  /** Default GET. */
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array;
  /**
   * Where to cut the response's body, in place of the default of 1 MB. It is held to 64 MB, and to a cap that the
   * user has set.
   */
  readonly maxResponseBytes?: number;
  /** Asked and told at each step of a chain of redirects. Without one, no cookie is kept. */
  readonly cookies?: CookieJar;
  /**
   * Whether a response with these headers and first bytes is HTML, a PDF or an Office file that the tool will
   * convert. Such a body is held to the host's cap for documents, which is larger by default.
   */
  isDocument?(headers: NetResponse["headers"], head: Uint8Array): boolean;
}

export interface CookieJar {
  /** The value of the Cookie header for this URL; empty for none. */
  get(url: string): string | Promise<string>;
  /** Takes one Set-Cookie header from this URL. */
  set(url: string, header: string): void | Promise<void>;
}

export interface NetResponse {
  readonly status: number;
  /** Where the response came from. */
  readonly url: string;
  readonly redirected: boolean;
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  /** Decompressed. */
  readonly body: Uint8Array;
  /** The body went on past the host's cap, and stops there. */
  readonly truncated: boolean;
  /** The name of the setting that holds that cap, or `maxResponseBytes` for the request's own. */
  readonly truncatedBy?: string;
}
