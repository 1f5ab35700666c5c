import { api, ApiError, send } from "$lib/api";
import type { AboutHand, ErrorOut, GradingOut, OpenedFile } from "$lib/wire";

export type Source = AboutHand["source"];

const CUT_OFF = "The connection was lost before grading finished.";

/** Reports on a hand's grading as they arrive. The last one holds the grades. */
export async function* grading(source: Source, signal: AbortSignal): AsyncGenerator<GradingOut> {
  const response = await send("POST", "/api/review/grades", { source });
  const reader = response.body!.pipeThrough(new TextDecoderStream(), { signal }).getReader();
  let pending = "";
  for (;;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) throw new ApiError(CUT_OFF, 0);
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
export function readFile(file: File): Promise<OpenedFile> {
  return api.post("/api/review/file", file);
}
