/** A failed request. `message` is fit to show; `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code = "",
  ) {
    super(message);
  }
}

async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const content =
    body === undefined
      ? {}
      : { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { method, ...content }).catch(() => {
    throw new ApiError("The server cannot be reached. Check your connection and try again.", 0);
  });
  const reply = await response.json().catch(() => undefined);
  if (response.ok) return reply;
  const message = reply?.error?.message ?? `The server could not do that (${response.status}).`;
  throw new ApiError(message, response.status, reply?.error?.code);
}

/** JSON requests to this site, by full path ("/api/games"). Each throws `ApiError` on failure. */
export const api = {
  get: <T>(path: string) => request<T>("GET", path),
  post: <T>(path: string, body: unknown = {}) => request<T>("POST", path, body),
  put: <T>(path: string, body: unknown) => request<T>("PUT", path, body),
  delete: <T>(path: string) => request<T>("DELETE", path),
};

/** What to tell the player about something caught. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
