// The game's offline copy, from which worker.js answers. Downloads are named by their content, so
// two versions' lie side by side, and an update fetches only what changed. The page, which names
// them, is replaced once its version can be played: until then the old one still can.

const ownPage = new URL(".", location.href).href;
const OFFLINE_COPY = `${ownPage} files`;
// The cache is changed by one task at a time.
let keeping = Promise.resolve();

// Plain HTTP has no caches, and a browser that is short of space refuses.
function withOfflineCopy(change) {
  const task = async () => window.caches && change(await caches.open(OFFLINE_COPY));
  keeping = keeping.then(() => mayBeRefused(task));
}

function keepDownload({ file }, packed) {
  withOfflineCopy(async (cache) => {
    if (!(await cache.match(file))) await cache.put(file, new Response(packed));
  });
  renewOfflineCopy();
}

function renewOfflineCopy() {
  withOfflineCopy(async (cache) => {
    // It would fetch the script and the poster again, ahead of the title.
    if (page.state === "loading") return;
    const needed = [program, ...packs.filter((pack) => pack.kind !== "music")];
    for (const { file } of needed) if (!(await cache.match(file))) return;

    const isThisVersion = async (it) => (await it?.clone().text())?.includes(page.version);
    const others = [program.script, "poster.png"];
    if (!(await isThisVersion(await cache.match(ownPage)))) {
      // The site may have changed meanwhile.
      const fresh = await fetch(ownPage, { cache: "no-cache" });
      if (!(await isThisVersion(fresh))) return;
      await cache.addAll(others);
      await cache.put(ownPage, fresh);
    }

    const names = [ownPage, program.file, ...packs.map((pack) => pack.file), ...others];
    const addresses = names.map((name) => new URL(name, ownPage).href);
    for (const kept of await cache.keys()) {
      if (!addresses.includes(kept.url)) await cache.delete(kept);
    }
    for (const name of await caches.keys()) {
      if (name.startsWith(`${ownPage} `) && name !== OFFLINE_COPY) await caches.delete(name);
    }
  });
}
