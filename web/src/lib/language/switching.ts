import { STATIC } from "../site";
import { offlinePlay } from "../transport";
import { fetchMessages, language } from "./current.svelte";

let latest = "";

/** Show everything in another language. If that cannot be downloaded, it rejects and nothing changes. */
export async function switchTo(code: string): Promise<void> {
  latest = code;
  if (code === language.code) return;
  if (STATIC || offlinePlay.on)
    await (await import("../../offline/readiness.svelte")).keepLanguage(code);
  const source = await fetchMessages(code);
  if (latest === code) language.use(code, source);
}
