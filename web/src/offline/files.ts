/**
 * Keeping the site's files on the device, where public/sw.js finds them.
 *
 * Scripts and the runtime are named by their content, so two versions can lie side by side. The
 * page that names them is stored last, and so a version is either whole or not in use.
 */
import { ROOT, STATIC } from "$lib/site";

/** One version, as `hearts.bundle.download` lists it. */
export interface Version {
  version: string;
  script: string;
  runtime: string;
  files: Listed[];
}

interface Listed {
  path: string;
  type: string;
  sha256: string;
  size: number;
  /** Set if only that language's readers need it. */
  language?: string;
}

const NAME = `hearts ${ROOT}`;
const PAGE = "index.html";
const HASH = "Hearts-Sha256";
const POLICIES = ["content-security-policy", "referrer-policy", "x-content-type-options"];
const AT_ONCE = 4;

/** Browsers allow it only over https and on this computer, and some not in a private window. */
export const canKeep = "serviceWorker" in navigator && "caches" in window;

let holding: Promise<unknown> | undefined;
const script = document.querySelector<HTMLScriptElement>("script[type=module][src]")?.src ?? "";

export const isThisPage = (version: Version): boolean => ROOT + version.script === script;
export const filesFor = ({ files }: Version, code: string): Listed[] =>
  files.filter(({ language = code }) => language === code);
export const sizeOf = (files: Listed[]): number => files.reduce((sum, { size }) => sum + size, 0);

/** The response for the site's latest `Version`. */
export function askForLatest(): Promise<Response> {
  return fetch(`${ROOT}offline.json`, { cache: "no-store" });
}

/** The version of this page, if all of it is kept. */
export async function kept(): Promise<Version | undefined> {
  const cache = await caches.open(NAME);
  const list = await cache.match(listOf(script));
  return (await cache.match(ROOT + PAGE)) && list?.json();
}

/** Whether the next page will be of this version. */
export async function isNext({ files }: Version): Promise<boolean> {
  const page = await caches.match(ROOT + PAGE, { cacheName: NAME });
  return files.some(({ sha256 }) => sha256 === page?.headers.get(HASH));
}

/** Fetch what is missing of a version, and make it the one that the next page gets. */
export async function keep(
  version: Version,
  language: string,
  onprogress: (share: number) => void,
): Promise<void> {
  const wanted = filesFor(version, language);
  const cache = await caches.open(NAME);
  const held = new Map<string | null, string>();
  for (const { url } of await cache.keys())
    held.set((await cache.match(url))!.headers.get(HASH), url);
  const total = sizeOf(wanted.filter(({ sha256 }) => !held.has(sha256)));
  let done = 0;

  async function obtain(file: Listed): Promise<Response> {
    const copy = held.has(file.sha256) && (await cache.match(held.get(file.sha256)!));
    return copy || fetchFile(file, (bytes) => onprogress(Math.min(1, (done += bytes) / total)));
  }

  const queue = wanted
    .filter(({ path, sha256 }) => path !== PAGE && held.get(sha256) !== ROOT + path)
    .sort((a, b) => a.size - b.size);
  async function work(): Promise<void> {
    for (let file; (file = queue.pop());) await cache.put(ROOT + file.path, await obtain(file));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => (queue.length = 0));
  const page = await obtain(version.files.find(({ path }) => path === PAGE)!);
  await cache.put(listOf(ROOT + version.script), Response.json(version));
  await cache.put(ROOT + PAGE, page);
}

/** Add a language to a version that is kept. */
export async function keepLanguage({ files }: Version, code: string): Promise<void> {
  const cache = await caches.open(NAME);
  for (const file of files.filter(({ language }) => language === code))
    if (!(await cache.match(ROOT + file.path)))
      await cache.put(ROOT + file.path, await fetchFile(file, () => {}));
}

/** Have this page's requests answered from what is kept, as those of later pages will be. */
export async function serveKept(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (workers.controller?.scriptURL.startsWith(`${ROOT}sw.js`)) return;
  const claimed = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  const registration = await workers.register(`${ROOT}sw.js${STATIC ? "" : "?every-path"}`);
  const worker = (registration.installing ?? registration.waiting ?? registration.active)!;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker did not start.");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  worker.postMessage("claim");
  await claimed;
}

/** Tell other tabs, for as long as this one is open, that it may still need its files. */
export function holdFiles(): void {
  holding ??= navigator.locks.request(NAME, { mode: "shared" }, () => new Promise(() => {}));
  holding.catch(() => {});
}

/** Remove the files of other versions, unless another tab is open. */
export async function tidy(version: Version): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === NAME).length > 1) return;
  const wanted = [listOf(script), ...version.files.map(({ path }) => ROOT + path)];
  const cache = await caches.open(NAME);
  // The worker keeps its bytecode beside the runtime's own files.
  for (const { url } of await cache.keys())
    if (!wanted.includes(url) && !url.startsWith(ROOT + version.runtime)) await cache.delete(url);
}

/** Remove every file. Games stay. */
export async function discard(): Promise<void> {
  await (await navigator.serviceWorker.getRegistration(ROOT))?.unregister();
  await caches.delete(NAME);
}

function listOf(address: string): string {
  return `${address}.list`;
}

async function fetchFile(file: Listed, onbytes: (count: number) => void): Promise<Response> {
  const response = await fetch(`${ROOT}offline/${file.sha256}.bin`, { cache: "no-store" });
  if (!response.ok) throw new Error(`${file.path} is missing.`);
  const counter = new TransformStream({
    transform(chunk, next) {
      onbytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const stream = response.body!.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(stream).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== file.sha256)
    throw new Error(`${file.path} is damaged.`);
  const headers = [...response.headers].filter(([name]) => POLICIES.includes(name));
  headers.push(["Content-Type", file.type], [HASH, file.sha256]);
  return new Response(content, { headers });
}
