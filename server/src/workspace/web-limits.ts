export interface WebLimits {
  /** After decompression. */
  readonly bytes: number;
  /** For the whole fetch, redirects included. */
  readonly timeMs: number;
  readonly redirects: number;
}

export const WEB_LIMITS: WebLimits = { bytes: 5 * 1024 * 1024, timeMs: 20_000, redirects: 5 };
