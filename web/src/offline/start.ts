import { STATIC } from "$lib/site";
import { mount } from "svelte";
import { startWorker } from "./device";
import Starting from "./Starting.svelte";
import { keepDelivering } from "./together";

/** What a page that plays on the device does as soon as it is drawn. */
export function start(): void {
  startWorker().catch(() => {});
  mount(Starting, { target: document.body });
  if (!STATIC) keepDelivering();
}
