import { api, ApiError, send } from "$lib/api";
import type { AboutHand, ErrorOut, GradingOut, OpenedFile } from "$lib/wire";
import { t } from "$lib/words";

export type Source = AboutHand["source"];

const EXPORT_OPENING = '{"version": 1, "rooms": [';
const MOST_RECORDS = 500;

/** Reports on a hand's grading as they arrive. The last one holds the grades. */
export async function* grading(source: Source, signal: AbortSignal): AsyncGenerator<GradingOut> {
  const response = await send("POST", "/api/review/grades", { source });
  const reader = response.body!.pipeThrough(new TextDecoderStream(), { signal }).getReader();
  let pending = "";
  for (;;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) throw new ApiError(t("study-connection-was-lost"), 0);
    const lines = (pending + value).split("\n");
    pending = lines.pop() ?? "";
    for (const line of lines) {
      const report: GradingOut | ErrorOut = JSON.parse(line);
      if ("error" in report) throw new ApiError(report.error.message, 503);
      yield report;
      if (report.grades) return;
    }
  }
}

/** The records in a saved hand or game. The server reads the bytes, whatever their encoding. */
export async function readFile(file: File): Promise<OpenedFile> {
  return api.post("/api/review/file", (await slimmed(file)) ?? file);
}

/** A player's whole download outgrows a request, so only its latest records are sent. */
async function slimmed(file: File): Promise<object | undefined> {
  if ((await file.slice(0, EXPORT_OPENING.length).text()) !== EXPORT_OPENING) return;
  try {
    const all: { finished_at: number }[] = JSON.parse(await file.text()).hands;
    const latest = all.sort((a, b) => b.finished_at - a.finished_at).slice(0, MOST_RECORDS);
    const hands = latest.map((hand) => ({ ...hand, grades: null }));
    return { games: [], hands };
  } catch {
    // It is damaged, and the server says where.
  }
}
