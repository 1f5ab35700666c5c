import { send } from "./api";
import { addressOf, pathOf, ROOT, STATIC } from "./site";
import { offlinePlay } from "./transport";

/** The path on show. */
export const route = $state({ path: pathOf(location) });

addEventListener("popstate", () => (route.path = pathOf(location)));

/** Go to another page of this site without reloading. `path` may end in a hash. */
export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", addressOf(path));
  else history.pushState(null, "", addressOf(path));
  route.path = pathOf(location);
  scrollTo(0, 0);
}

/** Return to the previous page, or to the home page if this one was opened directly. */
export function goBack(): void {
  if (history.state?.followed) history.back();
  else navigate("/");
}

/** Links are written as paths. One about to be used, copied or opened in a tab gets its address. */
export function aimLink(event: Event): HTMLAnchorElement | undefined {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  const path = link?.getAttribute("href") ?? "";
  if (link && STATIC && path.startsWith("/") && !link.hasAttribute("download"))
    link.href = link.target ? ROOT + path.slice(1) : addressOf(path);
  return link;
}

/** Turn a plain click on a link to another page into a navigation. */
export function followLink(event: MouseEvent): void {
  const link = aimLink(event);
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || event.defaultPrevented || link.target || link.origin !== location.origin) return;
  if (link.pathname.startsWith("/api/") && (STATIC || offlinePlay.on)) {
    event.preventDefault();
    download(link.pathname).catch((error) => alert(error.message));
  }
  if (modified || link.hasAttribute("download") || pathOf(link) === route.path) return;
  event.preventDefault();
  navigate(pathOf(link) + link.hash);
  history.replaceState({ followed: true }, "");
}

/** A browser cannot fetch a file from the worker by itself. */
async function download(path: string): Promise<void> {
  const response = await send("GET", path);
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition")?.split('"')[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
}
