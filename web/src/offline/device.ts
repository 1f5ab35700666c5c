/** This tab's worker, as a transport. If it fails, the next errand starts another. */
import { ApiError } from "$lib/api";
import { inLanguage, language } from "$lib/language/current.svelte";
import { ROOT } from "$lib/site";
import type { Transport } from "$lib/transport";
import { t } from "$lib/words";
import { askToLast, prepare, readiness } from "./readiness.svelte";
import type { Errand, Report, Start } from "./worker";

interface Listener {
  /** Null is the end. */
  ontext(text: string | null): void;
  onerror(error: Error): void;
}

/** Fires `saved` after each of this tab's commits. */
export const commits = new EventTarget();
commits.addEventListener("saved", askToLast, { once: true });

const listeners = new Set<Listener>();
let starting: Promise<Worker> | undefined;
let started = false;

/** Starting takes seconds, so it is best begun before anything is asked. */
export function startWorker(): Promise<Worker> {
  if (starting) return starting;
  starting = prepare().then(({ runtime }) => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => {
      worker.terminate();
      worker.onerror = worker.onmessage = null;
      giveUp(new ApiError(t("offline-game-could-not"), 500));
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) =>
      data === "saved"
        ? commits.dispatchEvent(new Event(data))
        : worker.dispatchEvent(new Event("error"));
    worker.postMessage({ runtime: ROOT + runtime, name: `hearts ${ROOT}` } satisfies Start);
    return worker;
  });
  starting.catch(giveUp);
  return starting;
}

/** The port on which to say more about the errand. */
export function run(errand: Errand, listener: Listener): MessagePort {
  const { port1, port2 } = new MessageChannel();
  listeners.add(listener);
  if (!started && readiness.awaited !== "write")
    readiness.awaited = "method" in errand && errand.method === "GET" ? "read" : "write";
  port1.onmessage = ({ data }) => {
    [started, readiness.awaited] = [true, null];
    if (data === null) {
      listeners.delete(listener);
      port1.close();
    }
    listener.ontext(data);
  };
  const addressed = { ...errand, language: language.code };
  startWorker().then(
    (worker) => worker.postMessage(addressed, [port2]),
    () => {},
  );
  return port1;
}

function giveUp(error: Error): void {
  const waiting = [...listeners];
  [starting, started, readiness.awaited] = [undefined, false, null];
  listeners.clear();
  for (const listener of waiting) listener.onerror(error);
}

export const device: Transport = {
  async request(method, path, content) {
    const body = new Uint8Array(await new Response(content).arrayBuffer());
    const { readable, writable } = new TextEncoderStream();
    const writer = writable.getWriter();
    return new Promise((resolve, reject) => {
      let head: ResponseInit | undefined;
      function ontext(text: string | null): void {
        // Whoever asked may have stopped reading.
        if (head) return void (text === null ? writer.close() : writer.write(text)).catch(() => {});
        head = JSON.parse(text!) as ResponseInit;
        resolve(new Response(head.status === 204 ? null : readable, head));
      }
      function onerror(error: Error): void {
        reject(error);
        writer.abort(error).catch(() => {});
      }
      run({ method, path: inLanguage(path), body }, { ontext, onerror });
    });
  },
};
