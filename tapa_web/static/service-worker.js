// Keeps one whole release for offline play. `tapa build` fills in the release and its files.
const RELEASE = "@APP@";
const FILES = JSON.parse(`@FILES@`);
const WORDS = JSON.parse(`@WORD_FILES@`);

// The scope is in the name, so that two sites on one origin leave each other's caches alone.
const PREFIX = `tapa ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

// One missing or altered file fails the install, and the last release stays in place. A new
// release takes over only when every tab of the old one has closed, so versions never mix.
addEventListener("install", (event) => event.waitUntil(install()));

async function install() {
  const paths = [...Object.keys(FILES), ...(await languagesInUse())];
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
}

// A language that the last release kept must go on working offline.
async function languagesInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const files = kept.flat().map(({ url }) => `./${RELEASE}/${url.split("/").pop()}`);
  return Object.keys(WORDS).filter((path) => files.includes(path));
}

async function download(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path} is missing`);
  const body = await response.arrayBuffer();
  if (!(await isAsBuilt(path, body))) {
    for (const page of await clients.matchAll({ includeUncontrolled: true })) {
      if (page.url.startsWith(registration.scope)) page.postMessage({ altered: path });
    }
    throw new Error(`${path} is not as it was built`);
  }
  // A response that was redirected may not answer a navigation, but a copy of it may.
  return new Response(body, { headers: response.headers });
}

async function isAsBuilt(path, body) {
  // Hosts often add to a page. It belongs to this release if it names this release's folder.
  if (path === "./" || path.endsWith(".html")) return new TextDecoder().decode(body).includes(RELEASE);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === (FILES[path] ?? WORDS[path]);
}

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
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // The dailies' pictures come a month at a time, and the reader and a language when first used.
  if (response.ok && ["dailies-", "reader.zip", "words-"].some((name) => address.includes(`${RELEASE}/${name}`))) {
    (await caches.open(CACHE)).put(address, response.clone());
  }
  return response;
}
