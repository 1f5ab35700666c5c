import type { Component } from "svelte";

type Loader = () => Promise<{ default: Component<{ id: string }> }>;

/** Each page is fetched when first visited. It receives the `:id` part of its path as `id`. */
const PAGES: Record<string, Loader> = {
  "/": () => import("./home/HomePage.svelte"),
  "/join": () => import("./room/JoinPage.svelte"),
  "/move": () => import("./room/MovePage.svelte"),
};

export function findPage(path: string): { load: Loader; id: string } {
  const [, section, id = ""] = path.split("/");
  const load = PAGES[id ? `/${section}/:id` : `/${section}`];
  return { load: load ?? (() => import("./home/NotFoundPage.svelte")), id };
}
