/** Getting this page's version onto the device, and later versions after it. */
import { ApiError, checked } from "$lib/api";
import { language } from "$lib/language/current.svelte";
import { ROOT, STATIC } from "$lib/site";
import { offlinePlay } from "$lib/transport";
import { t } from "$lib/words";
import * as files from "./files";
import type { Version } from "./files";

const cutOff = () => new ApiError(t("offline-download-was-cut"), 0);
const UPDATE_MS = 3_600_000;

export const readiness = $state({
  ready: false,
  /** From 0 to 1, while this page's own version is being fetched. */
  progress: null as number | null,
  trouble: "",
  /** Whether anything has been asked of a worker that has yet to start. */
  awaited: null as "read" | "write" | null,
  /** Whether a later version is waiting for the page to be reloaded. */
  outdated: false,
  /** Whether the browser has promised not to clear the games to make room. */
  lasting: false,
});

let preparing: Promise<Version> | undefined;
let checkedAt = 0;

/** This page's version, once it can be run. Rejects with an `ApiError`, and may be tried again. */
export function prepare(): Promise<Version> {
  return (preparing ??= obtain().catch((error) => {
    preparing = undefined;
    readiness.trouble = error.message;
    throw error;
  }));
}

/** Rejects if the device has yet to download this language, and cannot now. */
export async function keepLanguage(code: string): Promise<void> {
  const version = files.canKeep ? await files.kept().catch(() => undefined) : undefined;
  if (version) await files.keepLanguage(version, code);
}

export function retry(): Promise<Version> {
  preparing = undefined;
  return prepare();
}

export async function latest(): Promise<Version> {
  const response = await files.askForLatest().catch(() => Promise.reject(cutOff()));
  return (await checked(response)).json();
}

/** Some browsers put this to the player, so it waits until there is something to lose. */
export async function askToLast(): Promise<void> {
  readiness.lasting = (await navigator.storage?.persist?.()) ?? false;
}

export async function stopKeeping(): Promise<void> {
  await files.discard();
  offlinePlay.on = offlinePlay.realTableTaken = false;
  // Its worker and its kept pages go with the page.
  setTimeout(() => location.reload());
}

/** Fetch a later version, if there is one. Pages that are open carry on with their own. */
export async function lookForUpdate(): Promise<void> {
  if (!readiness.ready || Date.now() - checkedAt < UPDATE_MS) return;
  checkedAt = Date.now();
  try {
    const own = await prepare();
    const response = await files.askForLatest();
    // Another program has taken this address, and must not be hidden for ever.
    if (!STATIC && response.status === 404) return await stopKeeping();
    const found: Version = await (await checked(response)).json();
    // A page that comes from the device does not renew the server's cookie.
    if (!STATIC) await fetch(ROOT, { method: "HEAD" });
    if (found.version === own.version && (await files.isNext(own))) return await files.tidy(own);
    await files.keep(found, language.code, () => {});
    readiness.outdated = true;
  } catch {
    // This version still works.
    checkedAt = 0;
  }
}

async function obtain(): Promise<Version> {
  readiness.trouble = "";
  const kept = files.canKeep ? await files.kept().catch(() => undefined) : undefined;
  const version = kept ?? (await latest());
  try {
    if (!files.canKeep) throw new DOMException();
    files.holdFiles();
    if (!kept) await files.keep(version, language.code, (share) => (readiness.progress = share));
    // The language may have changed during the download, or since it.
    await files.keepLanguage(version, language.code);
    await files.serveKept();
    readiness.ready = true;
  } catch (error) {
    const refused = error instanceof DOMException && error.name !== "AbortError";
    if (!refused) throw cutOff();
    readiness.trouble =
      error.name === "QuotaExceededError"
        ? t("offline-devices-storage-full")
        : t("offline-browser-will-not");
    // A file host can still supply the runtime at each visit.
    if (!STATIC) throw new ApiError(readiness.trouble, 507);
  } finally {
    readiness.progress = null;
  }
  if (!files.isThisPage(version)) {
    readiness.outdated = readiness.ready;
    throw new ApiError(t("offline-hearts-updated-reload"), 409);
  }
  void navigator.storage?.persisted?.().then((lasting) => (readiness.lasting = lasting));
  setTimeout(lookForUpdate);
  return version;
}
