// Calls to whybot's own server. When it is busy, a call waits as long as it was told to and tries again.

export class ApiError extends Error {
  /** The server's code, or `offline` where no answer came from it. */
  readonly code: string;

  constructor(code: string) {
    super(code);
    this.code = code;
  }
}

export interface Call {
  signal: AbortSignal;
  /** Told each second how many are left to wait, down to 0. */
  onWait: (seconds: number) => void;
}

export async function post<Answer>(path: string, body: unknown, { signal, onWait }: Call): Promise<Answer> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  for (;;) {
    const response = await fetch(path, { ...request, signal }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    signal.throwIfAborted();
    if (response?.ok && answer) return answer;
    const wait = Number(response?.headers.get("retry-after"));
    if (!(wait > 0)) throw new ApiError(answer?.error?.code ?? "offline");
    for (let left = Math.ceil(wait); left > 0; left--) {
      onWait(left);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      signal.throwIfAborted();
    }
    onWait(0);
  }
}

/** The address that the host wants feedback at, if any. */
export async function feedbackUrl(): Promise<string | null> {
  const settings = await fetch("/api/settings")
    .then((response) => response.json())
    .catch(() => null);
  return settings?.feedback ?? null;
}
