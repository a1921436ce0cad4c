// The site's one service worker. It keeps a release's files, and three pages that hold nothing of
// any player's. It never stores a page that it passes on. The server puts RELEASE before this.
const scope = /** @type {any} */ (self);
const CACHE = `release-${RELEASE.version}`;
// Solo and How to play do not need the server, so they do not wait long for one.
const SHORT_PATIENCE = 3000;
// Longer than a page's own requests wait, so that the stand-in does not reload for ever.
const PATIENCE = 20_000;
const GATEWAY_FAILED = [502, 504];
const OF_THE_BODY = /^content-(length|encoding)$/;

/** All of a release, or none of it: if this fails, the worker before stays. */
async function keepRelease() {
  const answer = await fetch(RELEASE.address);
  const { files, pages } = await answer.json();
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  // Each page gets the answer's own security headers.
  const headers = new Headers([...answer.headers].filter(([name]) => !OF_THE_BODY.test(name)));
  headers.set("Content-Type", "text/html; charset=utf-8");
  for (const name in pages) {
    await cache.put(RELEASE.address + name, new Response(pages[name], { headers }));
  }
  await scope.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await scope.clients.claim();
}

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/** @param {Request} request */
async function page(request) {
  const own = RELEASE.standsInFor[new URL(request.url).pathname];
  const answer = fetch(request).catch(() => null);
  const waited = new Promise((resolve) =>
    setTimeout(resolve, own ? SHORT_PATIENCE : PATIENCE, null),
  );
  const response = await Promise.race([answer, waited]);
  const isDown = own ? response?.status >= 500 : GATEWAY_FAILED.includes(response?.status);
  if (response && !isDown) return response;
  const standIn = await kept(RELEASE.address + (own ?? "other"));
  return standIn ?? (await answer) ?? Response.error();
}

/** @type {(type: string, handle: (event: any) => void) => void} */
const on = (type, handle) => scope.addEventListener(type, handle);

on("install", (event) => event.waitUntil(keepRelease()));
on("activate", (event) => event.waitUntil(dropOtherReleases()));

on("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate";
  if (request.method !== "GET") {
    // A form that is sent offline leads back to its own page, or to the stand-in for that.
    if (isPage && !navigator.onLine)
      event.respondWith(Response.redirect(request.referrer || "/", 303));
  } else if (isPage) event.respondWith(page(request));
  else if (RELEASE.folders.some((folder) => request.url.startsWith(location.origin + folder))) {
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
  }
});
