import { ROOT, STATIC } from "./site";

const ADDRESS = STATIC ? `${ROOT}offline.json` : "/api/status";
const EVERY_MS = 400;
/** Short enough that hanging requests leave one of a browser's six connections to a host free. */
const BRIEF_MS = 1_500;
/** One request at a time is given this long, so that a very slow network still gets through. */
const LONG_MS = 10_000;
const PROBE: RequestInit = {
  // Requests that could be cached would queue behind the first.
  cache: "no-store",
  // These get connections of their own, rather than the page's, which may all be dead.
  credentials: "omit",
  // A proxy that sends them to its sign-in page has still answered.
  redirect: "manual",
};

/**
 * Calls `then` once the server answers a plain request, unless the function returned is called
 * first. The requests overlap, since one sent into a dead network may hang long after it is back.
 * Sockets cannot do this job: once many have failed, browsers hold the next back for seconds.
 */
export function whenReachable(then: () => void): () => void {
  let stopped = false;
  let longOneOut = false;
  const timer = setInterval(ask, EVERY_MS);

  function stop(): void {
    stopped = true;
    clearInterval(timer);
  }

  async function ask(): Promise<void> {
    const long = !longOneOut;
    longOneOut = true;
    const signal = AbortSignal.timeout(long ? LONG_MS : BRIEF_MS);
    const response = await fetch(ADDRESS, { ...PROBE, signal }).catch(() => null);
    if (long) longOneOut = false;
    if (stopped || !response || response.status >= 500) return;
    stop();
    then();
  }

  ask();
  return stop;
}
