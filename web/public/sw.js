// Answers from what src/offline/files.ts has kept. It holds no version, so it never has to change.

const ROOT = self.registration.scope;
// A file host may have other sites under the same folder, but a server's paths are all its own.
const EVERY_PATH = new URL(location.href).searchParams.has("every-path");
const PAGE = EVERY_PATH ? /^(?!healthz|metrics)[^.]*$/ : /^$/;

addEventListener("install", () => self.skipWaiting());
addEventListener("message", (event) => event.waitUntil(self.clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(ROOT.length).split(/[?#]/)[0];
  const ours = request.method === "GET" && request.url.startsWith(ROOT);
  if (!ours || /^(api\/|offline)/.test(path)) return;
  const file = request.mode === "navigate" && PAGE.test(path) ? "index.html" : path;
  const kept = caches.match(ROOT + file, { cacheName: `hearts ${ROOT}` }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
