/** Whether these pages come from a plain file host, with no Hearts server behind them. */
export const STATIC = document.querySelector("meta[name=hearts-site][content=static]") !== null;

/** The address of the site's own folder. */
export const ROOT = new URL(STATIC ? "." : "/", location.href).href;

/** The full address of a page. A file host has only one, so there the path goes in the query. */
export function addressOf(path: string): string {
  if (!STATIC) return new URL(path, ROOT).href;
  return new URL(path === "/" ? location.pathname : `?${path}`, location.href).href;
}

/** The page at one of this site's addresses. */
export function pathOf({ pathname, search }: { pathname: string; search: string }): string {
  if (!STATIC) return pathname;
  // Chat programs escape the query, and add to it.
  return [...new URLSearchParams(search).keys()].find((key) => key.startsWith("/")) ?? "/";
}
