// What every page does: it takes the player's language, and lets the site work offline.
"use strict";

const site = new URL(".", document.querySelector("link[rel=manifest]").href).href;

function storedSaves() {
  try {
    return localStorage.getItem("cuarto-saves") ?? "";
  } catch {
    return "";
  }
}

// The language chosen in a game's options, or else the browser's.
const chosenLanguage = /\blanguage: ?Some\((\w+)\)/.exec(storedSaves())?.[1];
const isEnglish = (chosenLanguage ?? navigator.language).toLowerCase().startsWith("en");
document.documentElement.lang = isEnglish ? "en" : "es";

// For what the site can do without.
async function mayBeRefused(ask) {
  try {
    return await ask();
  } catch (error) {
    console.warn(String(error));
  }
}

// Only HTTPS has service workers and caches.
mayBeRefused(() => navigator.serviceWorker?.register(`${site}worker.js`));

// Replaces this page's offline copy with one of this version. `ready` has files already fetched, by
// address. The old copy goes first: its program could not read what this version saves.
async function keepOffline(version, addresses, ready = {}) {
  const own = new URL(".", location.href).href;
  const name = `${own} ${version}`;
  for (const old of await caches.keys()) {
    if (old.startsWith(`${own} `) && old !== name) await caches.delete(old);
  }
  const cache = await caches.open(name);
  if (await cache.match(own)) return;
  for (const [address, response] of Object.entries(ready)) await cache.put(address, response);
  await cache.addAll([...addresses, `${site}site.css`]);
  // The page goes in last, so a copy that has it is whole. The site may have changed meanwhile.
  const page = await fetch(own);
  if ((await page.clone().text()).includes(version)) await cache.put(own, page);
}
