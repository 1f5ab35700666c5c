/**
 * A served site with offline play. Games for one are on the device, so that no lost signal can stop
 * them. The server has friends' rooms and the whole history, and answers the rest when it can.
 */
import { checked } from "$lib/api";
import { inLocalStorage } from "$lib/local-storage.svelte";
import { offlinePlay, server, type Transport } from "$lib/transport";
import type { GamesOut, RealLog, RealTable, UnsentOut } from "$lib/wire";
import { commits, device } from "./device";

const PROBE_MS = 1_500;
const TRUST_MS = 5_000;
/** Long enough to stay out of the way of a first move, and of a run of them. */
const SETTLE_MS = 10_000;

/** Whether the device may have hands that the server lacks. It saves waiting for the worker. */
const outbox = inLocalStorage("unsent", { maybe: false });
let probe: { at: number; reached: Promise<boolean> } | undefined;
let delivering: Promise<void> = Promise.resolve();
let timer: number | undefined;
let bringing: number | undefined;

export const together: Transport = {
  async request(method, path, body) {
    const ask = (side: Transport) => side.request(method, path, body);
    const call = `${method} ${path}`;
    if (path.startsWith("/api/real/")) return takeRealTable().then(() => ask(device));
    if (call === "POST /api/rooms") return ask(JSON.parse(`${body}`).friends ? server : device);
    if (call === "GET /api/games") return gamesOfBoth();
    if (call === "DELETE /api/account") return checked(await ask(server)).then(() => ask(device));
    if (call.startsWith("DELETE /api/games/")) {
      if (await reachable()) await checked(await ask(server));
      return ask(device);
    }
    if (await reachable()) {
      if (outbox.maybe && path !== "/api/status") await deliver();
      const response = await ask(server).catch(() => (probe = undefined));
      if (response && method === "POST") bringAnswersSoon();
      if (response) return response;
    }
    const response = await ask(device);
    // Only a server has this route, and it may merely be slow.
    return response.status === 501 ? ask(server) : response;
  },
};

/** Send finished hands to the server whenever there may be some. */
export function keepDelivering(): void {
  commits.addEventListener("saved", () => {
    outbox.maybe = true;
    clearTimeout(timer);
    timer = setTimeout(deliver, SETTLE_MS);
  });
  addEventListener("online", () => {
    probe = undefined;
    void deliver();
  });
  // A tab may have been killed before it could take note.
  timer = setTimeout(deliver, SETTLE_MS);
  bringAnswersSoon();
}

/** Bring the server's Real table here, where it needs no connection. Done once, when it can be. */
export async function takeRealTable(): Promise<void> {
  if (offlinePlay.realTableTaken || !(await reachable())) return;
  const log = await json<RealLog>(server, "GET", "/api/account/real");
  await json(device, "POST", "/api/device/real", log);
  offlinePlay.realTableTaken = true;
  const { table } = await json<RealTable>(device, "POST", "/api/real/open");
  if (table && table === log.table) await json(server, "DELETE", `/api/games/${table}`);
}

/** The server ignores what it already has, so a delivery that is cut off is simply made again. */
export function deliver(): Promise<void> {
  return (delivering = delivering.then(async () => {
    try {
      for (;;) {
        const unsent = await json<UnsentOut>(device, "GET", "/api/device/unsent");
        if (unsent.through === null) return void (outbox.maybe = false);
        if (!(await reachable())) break;
        await json(server, "POST", "/api/account/import?correcting=true", unsent.export);
        await json(device, "POST", "/api/device/sent", { through: unsent.through });
      }
    } catch {
      // They stay in the device's list.
    }
    outbox.maybe = true;
  }));
}

/** Copy the answers that the server took, so that the course carries on where it was. */
function bringAnswersSoon(): void {
  async function bring(): Promise<void> {
    const copy = await json<{ answers: unknown[] }>(server, "GET", "/api/account/answers");
    if (copy.answers.length === offlinePlay.answersTaken) return;
    await json(device, "POST", "/api/account/import", copy);
    offlinePlay.answersTaken = copy.answers.length;
  }
  clearTimeout(bringing);
  bringing = setTimeout(() => bring().catch(() => {}), SETTLE_MS);
}

async function gamesOfBoth(): Promise<Response> {
  const list = (side: Transport) => json<GamesOut>(side, "GET", "/api/games");
  const [own, theirs] = await Promise.all([
    list(device),
    reachable().then((reached) => (reached ? list(server).catch(() => null) : null)),
  ]);
  if (theirs && outbox.maybe) void deliver();
  const games = [...own.games, ...(theirs?.games ?? []).filter(({ mode }) => mode !== "real")];
  return Response.json({ games: games.sort((a, b) => a.idle_seconds - b.idle_seconds) });
}

/** With one bar of signal a request hangs instead of failing, so a brief one goes first. */
function reachable(): Promise<boolean> {
  if (!probe || Date.now() - probe.at > TRUST_MS) {
    const asked = fetch("/api/status", { signal: AbortSignal.timeout(PROBE_MS) });
    probe = { at: Date.now(), reached: asked.then(({ ok }) => ok).catch(() => false) };
  }
  return probe.reached;
}

async function json<T>(side: Transport, method: string, path: string, body?: object): Promise<T> {
  const response = await checked(await side.request(method, path, body && JSON.stringify(body)));
  return response.status === 204 ? (undefined as T) : response.json();
}
