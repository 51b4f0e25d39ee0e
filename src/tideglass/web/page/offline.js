// The service worker. The front page comes from the network when it can, so a new version is used
// at once; all other files are named for their version, and never change. Any other request is
// left alone, since another program may one day run at this address.
const { scope } = self.registration;
const FILES = $files.map((file) => scope + file);
const PREFIX = `tideglass ${scope} `;
const EARLIER_PREFIX = `wakka ${scope} `;
const CACHE = `${PREFIX}$folder`;
const PATIENCE = 3000;

const stored = (key) => caches.match(key, { cacheName: CACHE, ignoreVary: true });

async function forget(isWanted) {
  const ours = (name) => name.startsWith(PREFIX) || name.startsWith(EARLIER_PREFIX);
  for (const name of await caches.keys())
    if (ours(name) && !isWanted(name)) await caches.delete(name);
}

// Whatever answers in the game's place, short of an error, has the address from now on.
async function leaveIfReplaced(response) {
  const page = response.ok ? await response.text() : "";
  if (response.status >= 500 || /data-runtime=.?pyodide-/.test(page)) return;
  await self.registration.unregister();
  await forget(() => false);
}

async function frontPage(event) {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => leaveIfReplaced(response.clone())).catch(() => {}));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  return response?.status < 500 ? response : ((await stored(scope)) ?? fresh);
}

self.addEventListener("install", (event) => {
  const requests = [new Request(scope, { cache: "reload" }), ...FILES];
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  self.skipWaiting();
});

self.addEventListener("activate", (event) => {
  event.waitUntil(forget((name) => name === CACHE).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate" && url.replace(/(index\.html)?([?#].*)?$/, "") === scope) {
    event.respondWith(frontPage(event));
  } else if (FILES.includes(url)) {
    event.respondWith(stored(url).then((response) => response ?? fetch(event.request)));
  }
});
