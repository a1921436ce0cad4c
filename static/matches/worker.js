// Its only job: a tap on "Your turn" leads to the match.
const scope = /** @type {any} */ (self);

scope.addEventListener("notificationclick", (/** @type {any} */ event) => {
  const url = event.notification.data;
  event.notification.close();
  event.waitUntil(
    scope.clients.matchAll({ includeUncontrolled: true }).then((/** @type {any[]} */ tabs) => {
      return tabs.find((tab) => tab.url === url)?.focus() ?? scope.clients.openWindow(url);
    }),
  );
});
