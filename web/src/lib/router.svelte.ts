/** The path on show. */
export const route = $state({ path: location.pathname });

addEventListener("popstate", () => (route.path = location.pathname));

/** Go to another page of this site without reloading. */
export function navigate(address: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  route.path = location.pathname;
  scrollTo(0, 0);
}

/** Return to the previous page, or to the home page if this one was opened directly. */
export function goBack(): void {
  if (history.state?.followed) history.back();
  else navigate("/");
}

/** Turn a plain click on a link to another page into a navigation. */
export function followLink(event: MouseEvent): void {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (link.target || link.hasAttribute("download") || link.origin !== location.origin) return;
  if (link.pathname.startsWith("/api/") || link.pathname === location.pathname) return;
  event.preventDefault();
  navigate(link.href);
  history.replaceState({ followed: true }, "");
}
