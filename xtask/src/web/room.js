// The front page.

const pictures = [...document.images].map((image) => image.src);
mayBeRefused(() => keepOffline(document.body.dataset.version, [...pictures, "cuarto.svg"]));

mayBeRefused(async () => {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const isSafe = isInstalled || (await navigator.storage?.persisted?.());
  document.getElementById("may-erase").hidden = isSafe || !storedSaves();
});

mayBeRefused(async () => {
  for (const cabinet of document.querySelectorAll(".cabinet")) {
    cabinet.classList.toggle("is-kept", Boolean(await caches.match(cabinet.href)));
  }
});
