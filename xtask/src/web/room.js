// The front page. Its program has every rule and word; see launcher/src/platform/web/front.

const { version, stem } = document.body.dataset;
const DOWNLOAD_MS = 120_000;
// Room for a game to write its next save beside the last, in characters.
const HEADROOM = 200_000;
const SPARE = "cuarto-spare";
let program;
// The file last picked, or the name last typed.
let attachment = new Uint8Array();

window.cuarto = {
  log: (line) => console.error(line),
  readSaves: () => withStorage(() => localStorage.getItem(SAVES)),
  writeSaves: (text) => withStorage(() => store(text)),
};

function store(text) {
  const isImport = text.length > storedSaves().length + 2000;
  try {
    if (isImport) localStorage.setItem(SPARE, " ".repeat(HEADROOM));
    localStorage.setItem(SAVES, text);
  } finally {
    localStorage.removeItem(SPARE);
  }
  // Plain HTTP has no locks, so there this stops a game in another tab, as a second game would.
  if (localStorage.getItem(WRITER)) localStorage.setItem(WRITER, "");
  mayBeRefused(warnOfErasing);
}

async function warnOfErasing() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const isSafe = isInstalled || (await navigator.storage?.persisted?.());
  const warning = document.getElementById("may-erase");
  warning.hidden = isSafe || !storedSaves();
  if (!warning.hidden) warning.hidden = await navigator.storage?.persist?.();
}

function ask(request, isGameOpen) {
  const { lang } = document.documentElement;
  const reply = JSON.parse(program.answer(JSON.stringify(request), attachment, lang, isGameOpen));
  showPage(reply);
  return reply;
}

// A game holds the lock for as long as its tab is open.
async function send(request) {
  document.body.ariaBusy = "true";
  const release = await new Promise((goOn) => {
    const hold = (lock) => new Promise((release) => (goOn(lock && release), lock || release()));
    const noLocks = () => goOn(() => {});
    navigator.locks?.request(SAVES, { ifAvailable: true }, hold).catch(noLocks) ?? noLocks();
  });
  try {
    const { sheet, download } = ask(request, !release);
    if (download) save(download);
    showSheet(sheet);
  } catch (error) {
    fail(error);
  } finally {
    release?.();
    document.body.ariaBusy = null;
  }
}

function press(request) {
  if (request === "OfferImport") return document.getElementById("picker").click();
  send(request);
}

async function offer(file) {
  if (!file || document.body.dataset.state !== "ready") return;
  document.body.ariaBusy = "true";
  // One that cannot be read, such as a folder, is refused as an empty one is.
  const bytes = await mayBeRefused(() => file.slice(0, program.mostBytes() + 1).arrayBuffer());
  attachment = new Uint8Array(bytes);
  await send("OfferImport");
}

function save({ name, text }) {
  // As plain text, some browsers would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

function showPage({ lang, bar, languages, cabinets, fault }) {
  document.documentElement.lang = lang;
  document.body.dataset.state = "ready";
  showButtons(document.querySelector("nav"), bar);
  showButtons(document.getElementById("languages"), languages);
  document.getElementById("fault").replaceChildren(...(fault ? partsOf(fault) : []));
  for (const cabinet of document.querySelectorAll(".cabinet")) {
    const { line = "", label = "", trophies = [] } = cabinets[cabinet.id] ?? {};
    const cups = cabinet.querySelector(".cups");
    cups.replaceChildren(...trophies.map((isWon, rank) => newCup(rank, isWon)));
    cups.setAttribute("aria-label", label);
    cabinet.querySelector(".standing").textContent = line;
  }
}

// In the same elements, so that the focus stays.
function showButtons(place, buttons) {
  if (place.children.length !== buttons.length) place.replaceChildren(...buttons.map(newButton));
  buttons.forEach((button, index) => setButton(place.children[index], button));
}

// The games can still be opened.
function fail(error) {
  console.error(String(error));
  showSheet(null);
  document.body.dataset.state = "failed";
}

function refresh() {
  try {
    if (!document.hidden && document.body.dataset.state === "ready") ask("Look", true);
  } catch (error) {
    fail(error);
  }
}

async function start() {
  const pictures = ["cuarto.svg", ...[...document.images].map((image) => image.src)];
  // On a first visit the way to the games is kept at once: the player may not wait for the rest.
  const kept = mayBeRefused(async () => (await caches.match(site)) || keepOffline(version, pictures));
  const script = `./${stem}.js`;
  const download = async () => {
    const response = await fetch(`${stem}.bin`, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    return response.arrayBuffer();
  };
  const [loaded, packed] = await Promise.all([import(script), download()]);
  const wasm = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  await loaded.default({ module_or_path: await new Response(wasm).arrayBuffer() });
  program = loaded;
  ask("Look", true);
  await kept;
  const ready = { [`${stem}.bin`]: new Response(packed) };
  mayBeRefused(() => keepOffline(version, [script, ...pictures], ready));
}

document.getElementById("picker").onchange = async ({ target }) => {
  await offer(target.files[0]);
  // So that picking the same file again counts as a change.
  target.value = "";
};
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  offer(event.dataTransfer.files[0]);
});

// A game writes several times for each save.
let refreshing;
for (const change of ["storage", "pageshow", "visibilitychange"]) {
  addEventListener(change, () => {
    clearTimeout(refreshing);
    refreshing = setTimeout(refresh, 200);
  });
}

mayBeRefused(warnOfErasing);
mayBeRefused(async () => {
  for (const cabinet of document.querySelectorAll(".cabinet")) {
    cabinet.classList.toggle("is-kept", Boolean(await caches.match(cabinet.href)));
  }
});
start().catch(fail);
