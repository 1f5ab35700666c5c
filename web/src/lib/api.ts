import { transport } from "./transport";
import { t } from "./words";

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

/** The successful response to a request. A Blob `body` goes as it is, anything else as JSON. */
export async function send(method: string, path: string, body?: unknown): Promise<Response> {
  const content = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  const answer = transport().then((side) => side.request(method, path, content));
  return checked(await answer.catch(unreachable));
}

/** Throws `ApiError` unless the response is a success. */
export async function checked(response: Response): Promise<Response> {
  if (response.ok) return response;
  const error = (await response.json().catch(() => null))?.error;
  const message = error?.message ?? t("ui-server-could-not", { status: response.status });
  throw new ApiError(message, response.status, error?.code);
}

async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const response = await send(method, path, body);
  return response.status === 204 ? (undefined as T) : response.json().catch(unreachable);
}

function unreachable(cause: unknown): never {
  if (cause instanceof ApiError) throw cause;
  throw new ApiError(t("ui-server-cannot-reached"), 0);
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
