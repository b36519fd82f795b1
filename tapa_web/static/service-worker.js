// Keeps one whole release for offline play. `tapa build` fills in the release and its files.
const RELEASE = "@RELEASE@";
const FILES = JSON.parse(`@FILES@`);

// The scope is in the name, so that two sites on one origin leave each other's caches alone.
const PREFIX = `tapa ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

// One missing or altered file fails the install, and the last release stays in place. A new
// release takes over only when every tab of the old one has closed, so versions never mix.
addEventListener("install", (event) => {
  const requests = Object.entries(FILES).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

async function respond(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
