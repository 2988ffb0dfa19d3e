// What every page does: it takes the player's language, and lets the site work offline.
"use strict";

const site = new URL(".", document.querySelector("link[rel=manifest]").href).href;

const SAVES = "cuarto-saves";
// Names the one tab that may write.
const WRITER = "cuarto-writer";

// A program takes a failure as text.
function withStorage(use) {
  try {
    return use();
  } catch (error) {
    throw String(error);
  }
}

function storedSaves() {
  try {
    return localStorage.getItem(SAVES) ?? "";
  } catch {
    return "";
  }
}

// The language chosen in the options, or else the browser's. A profile's name may hold any words.
const storedSettings = storedSaves().split('"cuarto/settings.ron":"')[1] ?? "";
const chosenLanguage = /\blanguage: ?(?:None|Some\((\w+)\))/.exec(storedSettings)?.[1];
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
  for (const address of [...addresses, `${site}site.css`, ...Object.keys(ready)]) {
    if (await cache.match(address)) continue;
    await (ready[address] ? cache.put(address, ready[address]) : cache.add(address));
  }
  if (await cache.match(own)) return;
  // The page goes in after the files that it was given. The site may have changed meanwhile.
  const page = await fetch(own);
  if ((await page.clone().text()).includes(version)) await cache.put(own, page);
}
