// The service worker. It answers from the pages' offline copies when the network does not.
"use strict";

// A connection that only hangs must not keep a kept game from starting.
const PATIENCE_MS = 4000;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) event.respondWith(answer(event.request));
});

async function answer(request) {
  const kept = await caches.match(request, { ignoreSearch: true });
  if (!kept) return fetch(request);
  // A program or a pack is named by its content, so it never changes.
  if (/-[0-9a-f]{8}\.(bin|js)$/.test(request.url)) return kept;
  const fresh = fetch(request).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, kept))]);
}
