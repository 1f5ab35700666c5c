import { STATIC } from "$lib/site";
import { mount } from "svelte";
import { startWorker } from "./device";
import Starting from "./Starting.svelte";
import { keepDelivering } from "./together";

/** What a page that plays on the device does as soon as it has its words. */
export function start(): void {
  // The page has nothing to do while Python starts, so it gets the table's code ready.
  startWorker()
    .then(() => import("../play/PlayPage.svelte"))
    .catch(() => {});
  mount(Starting, { target: document.body });
  if (!STATIC) keepDelivering();
}
