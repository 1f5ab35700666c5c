import { api } from "$lib/api";
import type { ImportedOut } from "$lib/wire";

const LISTS = ["games", "scores_only", "answers", "hands"];
/** Well within the size of one request. */
const AT_ONCE = 200;
const MOST_BYTES = 200e6;
const NOT_AN_EXPORT = "That is not a whole file from “Download my data”.";

/** Add a data export to the player's history, and count the hands that were new. */
export async function importData(file: File): Promise<number> {
  if (file.size > MOST_BYTES) throw new Error("That file is over the limit of 200 MB.");
  const data = await new Response(file).json().catch(() => null);
  if (!Array.isArray(data?.hands) || !Array.isArray(data.games)) throw new Error(NOT_AN_EXPORT);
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
