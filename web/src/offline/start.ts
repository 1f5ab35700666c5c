import { STATIC } from "$lib/site";
import { startWorker } from "./device";
import { keepDelivering } from "./together";

/** What a page that plays on the device does as soon as it is drawn. */
export function start(): void {
  startWorker().catch(() => {});
  if (!STATIC) keepDelivering();
}
