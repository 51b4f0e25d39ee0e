// The service worker. The front page comes from the network when it can, so a new version is used
// at once; all other files are named for their version, and never change.
const FILES = $files;
const PREFIX = `tideglass ${self.registration.scope} `;
const CACHE = `${PREFIX}$folder`;

self.addEventListener("install", (event) => {
  const requests = FILES.map(
    (file) => new Request(file, { cache: file.includes("-") ? "default" : "reload" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  self.skipWaiting();
});

self.addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== CACHE;
  const tidy = async () => {
    for (const name of (await caches.keys()).filter(isOld)) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const stored = (key) => caches.match(key, { cacheName: CACHE, ignoreVary: true });
  const page = new URL(request.url).pathname.replace(/index\.html$/, "");
  if (page === new URL(self.registration.scope).pathname) {
    const fresh = fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(3000) });
    event.respondWith(fresh.catch(() => stored("./")));
  } else {
    event.respondWith(stored(request).then((response) => response ?? fetch(request)));
  }
});
