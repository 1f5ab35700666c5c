import type { Seat } from "$lib/cards";
import type { OpenedFile } from "$lib/wire";

const KEY = "hearts.opened";

/** The records of the file that this tab has open. They survive a reload or a replay. */
class Opened {
  records = $state.raw(read());
  /** The seat to grade in every hand, if not the record's own. */
  seat = $state<Seat | null>(null);

  keep({ records }: OpenedFile): void {
    this.records = records;
    this.seat = null;
    try {
      // Removed first, so that a file too large to keep does not bring back the one before.
      sessionStorage.removeItem(KEY);
      sessionStorage.setItem(KEY, JSON.stringify(records));
    } catch {
      // Storage is full or blocked: the file stays open until the page is reloaded.
    }
  }
}

function read(): OpenedFile["records"] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

export const opened = new Opened();
