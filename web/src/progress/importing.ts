import { api } from "$lib/api";
import type { ImportedOut } from "$lib/wire";
import { t } from "$lib/words";

const LISTS = ["games", "scores_only", "answers", "hands"];
/** Well within the size of one request. */
const AT_ONCE = 200;
const MOST_BYTES = 200e6;

/** Add a data export to the player's history, and count the hands that were new. */
export async function importData(file: File): Promise<number> {
  if (file.size > MOST_BYTES) throw new Error(t("progress-file-over-limit"));
  const data = await new Response(file).json().catch(() => null);
  if (!Array.isArray(data?.hands) || !Array.isArray(data.games))
    throw new Error(t("progress-not-whole-file"));
  let added = 0;
  for (const list of LISTS) {
    const entries: object[] = Array.isArray(data[list]) ? data[list] : [];
    for (let at = 0; at < entries.length; at += AT_ONCE) {
      const slice = entries.slice(at, at + AT_ONCE).map((entry) => ({ ...entry, grades: null }));
      const body = { version: data.version, [list]: slice };
      added += (await api.post<ImportedOut>("/api/account/import", body)).hands;
    }
  }
  return added;
}
