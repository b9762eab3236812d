// Keeps the site on the device. A release lies in a folder of its own, named after its contents, so that files of two releases
// never meet in a page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites of this origin, and other copies of this one, have caches too. */
const OURS = `kifu ${scope} `;
const CACHE = OURS + RELEASE.folder;

/** @param {string} name */
function inRelease(name) {
  return `${scope}${RELEASE.folder}/${name}`;
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS));
}

/** @param {string[]} names */
async function keep(names) {
  const cache = await caches.open(CACHE);
  for (const address of names.map(inRelease)) if (!(await cache.match(address))) await cache.add(address);
}

/** What was loaded on demand under an earlier release must go on working offline under this one. */
async function usedBefore() {
  const requests = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  return RELEASE.onDemand.filter((name) => requests.flat().some(({ url }) => url.endsWith(`/${name}`)));
}

async function install() {
  const page = await (await fetch("index.html", { cache: "reload" })).text();
  // The host is in the middle of an upload. The browser tries again at the next visit.
  if (!page.includes(RELEASE.folder)) throw new Error("index.html is of another release");
  await keep([...RELEASE.files, ...(await usedBefore())]);
  const cache = await caches.open(CACHE);
  await cache.add("manifest.webmanifest");
  await cache.put(scope, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** The release before stays, since a tab may still run it. */
async function activate() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  const cache = await caches.open(CACHE);
  const kept = isPage ? await cache.match(scope) : ((await cache.match(request)) ?? (await caches.match(request)));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(inRelease(""))) await cache.put(request, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === "keep everything") event.waitUntil(keep(RELEASE.onDemand));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  // The site may lie at the top of a host that has other pages too.
  const isOurs = /^($|[?#]|index\.html|manifest\.webmanifest|kifu-[0-9a-f]+\/)/.test(url.slice(scope.length));
  if (method === "GET" && url.startsWith(scope) && isOurs) event.respondWith(respond(event.request));
});
