// The site's only service worker. It caches a release's static files and three stand-in pages,
// which are shown when the server cannot be reached. The stand-ins hold no player's data, and a
// page that is fetched for the player is never cached.
//
// The server defines `RELEASE` ahead of this code, in the same script.
const scope = /** @type {any} */ (self);
const CACHE = `release-${RELEASE.version}`;
// Solo and How to play work without the server, so their stand-ins are shown after a short wait.
const SHORT_PATIENCE = 3000;
// This must be longer than the timeout in http.js. The stand-in reloads once its own request is
// answered, so with a shorter wait here a slow server would make it reload for ever.
const PATIENCE = 20_000;
const GATEWAY_FAILED = [502, 504];
const OF_THE_BODY = /^content-(length|encoding)$/;

/** Caches the whole release. If any part fails, the previous worker stays in charge. */
async function keepRelease() {
  const answer = await fetch(RELEASE.address);
  const { files, pages } = await answer.json();
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  // Each stand-in is served with the security headers of the response that delivered it.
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
on("message", (event) => event.data === "claim" && event.waitUntil(scope.clients.claim()));

on("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate";
  if (request.method !== "GET") {
    // A form that is submitted offline goes back to the form's page, or to that page's stand-in.
    if (isPage && !navigator.onLine)
      event.respondWith(Response.redirect(request.referrer || "/", 303));
  } else if (isPage) event.respondWith(page(request));
  else if (RELEASE.folders.some((folder) => request.url.startsWith(location.origin + folder))) {
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
  }
});
