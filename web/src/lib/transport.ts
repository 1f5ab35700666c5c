import { inLanguage } from "./language/current.svelte";
import { ROOT, STATIC } from "./site";
import { inLocalStorage } from "./local-storage.svelte";

/** Whatever answers the pages: a server, this device's worker, or the two together. */
export interface Transport {
  /** Rejects, with an `ApiError` if it can say why, when there is no answer. */
  request(method: string, path: string, body?: string | Blob): Promise<Response>;
}

export const server: Transport = {
  request(method, path, body) {
    const headers = body === undefined ? undefined : { "Content-Type": "application/json" };
    return fetch(inLanguage(path), { method, headers, body });
  },
};

/** On a served site, whether this browser has been asked to play offline, and what it has fetched. */
export const offlinePlay = inLocalStorage("offline", {
  on: false,
  realTableTaken: false,
  answersTaken: 0,
});

// The pages may still be kept after the choice itself has been erased.
if (navigator.serviceWorker?.controller?.scriptURL.startsWith(`${ROOT}sw.js`))
  offlinePlay.on = true;

export async function transport(): Promise<Transport> {
  if (STATIC) return (await import("../offline/device")).device;
  return offlinePlay.on ? (await import("../offline/together")).together : server;
}

/** A device's rooms have a mark that no server's has. */
export function isOnDevice(room: string): boolean {
  return STATIC || (offlinePlay.on && room.startsWith("o"));
}
