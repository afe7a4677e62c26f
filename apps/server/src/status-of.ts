const STATUSES: Record<number, string[]> = {
  401: ["unauthorised"],
  403: ["foreign-host", "foreign-origin"],
  413: ["too-large"],
  415: ["unsupported-file"],
  409: ["folder-in-use", "already-learning", "already-confirmed", "confirmed-meanwhile", "job-running"],
  422: [
    ...["damaged-file", "empty-file", "password-needed", "wrong-password", "words-mismatch", "bad-words", "ocr-failed"],
    ...["worker-crashed", "worker-lost", "timed-out", "not-exportable", "not-split"],
  ],
  429: ["queue-full"],
  500: ["internal-error", "model-unavailable", "worker-not-started", "unwritable-file", "unwritable-folder"],
  503: ["shutting-down", "redis-unavailable", "no-workers"],
  507: ["disk-full"],
};

/** The HTTP status for a `KieError`'s code. */
export function statusOf(code: string): number {
  const [status] = Object.entries(STATUSES).find(([, codes]) => codes.includes(code)) ?? [];
  return status ? Number(status) : code.endsWith("not-found") ? 404 : 400;
}
