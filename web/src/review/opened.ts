import type { OpenedFile } from "$lib/wire";

const KEY = "hearts.opened";

let opened: OpenedFile | undefined;

/** Keep a file's records for this tab, so that they survive a reload or a replay. */
export function keepOpened(file: OpenedFile): void {
  opened = file;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(file));
  } catch {
    // Storage is full or blocked: the file stays open until the page is reloaded.
  }
}

export function openedRecords(): OpenedFile["records"] {
  try {
    opened ??= JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return [];
  }
  return opened?.records ?? [];
}
