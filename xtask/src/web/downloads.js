// Fetches the program and its assets; see shared/src/assets.rs. What the title does not need comes
// after it, and the game is held only for what it cannot be drawn without.

// A download that brings nothing for this long has hung.
const STALL_MS = 20_000;
// A failed one is tried again after a wait that doubles from the first of these to the second.
const RETRY_MS = [1000, 16_000];

// Each has a `file` of so many `bytes`: the gzip of its `assets`, which gives each one's length.
const { program, packs } = JSON.parse(document.getElementById("downloads").textContent);
// Bytes by path, from when they come until the program takes them.
const arrived = new Map();
// Packs by path, until they come.
const expected = new Map(packs.flatMap((pack) => Object.keys(pack.assets).map((it) => [it, pack])));
// The packs that the cover is up for.
const awaited = new Set();
let lastAskedMusic;

cuarto.takeAsset = (path) => {
  if (expected.get(path)?.kind === "music") lastAskedMusic = expected.get(path);
  const bytes = arrived.get(path);
  arrived.delete(path);
  return bytes;
};

cuarto.waitForAssets = (start) => {
  let hasAll = true;
  for (const [path, pack] of expected) {
    if (!path.startsWith(start)) continue;
    hasAll = false;
    if (!awaited.has(pack)) holdFor(pack);
  }
  return hasAll;
};

cuarto.isHeld = () => page.state === "held";

async function holdFor(pack) {
  awaited.add(pack);
  setState("held");
  showProgress();
  for (let wait = RETRY_MS[0]; !(await tryToFetch(pack)); wait = await backOff(wait)) {
    page.isRetrying = "";
  }
  if (![...awaited].every((it) => it.hasCome)) return;
  awaited.clear();
  delete page.isRetrying;
  uncover();
}

// A key pressed under the cover would be played once it lifts.
addEventListener("keydown", (event) => cuarto.isHeld() && event.stopPropagation(), true);

// Gives the WebAssembly.
async function fetchForTheTitle() {
  const first = packs.filter((pack) => pack.kind === "first");
  [program, ...first].forEach((it) => awaited.add(it));
  const [wasm] = await Promise.all([download(program), ...first.map(fetchPack)]);
  awaited.clear();
  return wasm;
}

// One at a time, so that the music that is wanted now does not share the line.
async function fetchTheRest() {
  const queue = packs.filter((pack) => !pack.hasCome);
  let wait = RETRY_MS[0];
  while (queue.length > 0) {
    // A piece that keeps failing must not starve the others.
    const isUrgent = (pack) => pack === lastAskedMusic && !pack.hasFailed;
    const [pack] = queue.splice(Math.max(queue.findIndex(isUrgent), 0), 1);
    pack.hasFailed = !(await tryToFetch(pack));
    if (pack.hasFailed) queue.push(pack);
    else queue.forEach((other) => (other.hasFailed &&= other !== lastAskedMusic));
    wait = pack.hasFailed ? await backOff(wait) : RETRY_MS[0];
  }
}

// Waits so long, or until the network is back. Gives the next wait.
async function backOff(milliseconds) {
  const over = new AbortController();
  await new Promise((goOn) => {
    setTimeout(goOn, milliseconds);
    addEventListener("online", goOn, { signal: over.signal });
  });
  over.abort();
  return Math.min(milliseconds * 2, RETRY_MS[1]);
}

// Says whether it has come. Two who ask at once share one download.
async function tryToFetch(pack) {
  if (!pack.hasCome) {
    await (pack.attempt ??= mayBeRefused(() => fetchPack(pack)).then(() => delete pack.attempt));
  }
  return Boolean(pack.hasCome);
}

async function fetchPack(pack) {
  const bytes = new Uint8Array(await download(pack));
  let start = 0;
  for (const [path, length] of Object.entries(pack.assets)) {
    arrived.set(path, bytes.subarray(start, (start += length)));
    expected.delete(path);
  }
  pack.hasCome = true;
}

// Gives it unpacked. Unpacking checks it, so nothing damaged is kept for offline play.
async function download(part) {
  const stalled = new AbortController();
  let watchdog;
  const feed = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stalled.abort(), STALL_MS);
  };
  feed();
  part.received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      feed();
      part.received += chunk.length;
      showProgress();
      next.enqueue(chunk);
    },
  });
  const response = await fetch(part.file, { signal: stalled.signal });
  const packed = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  clearTimeout(watchdog);
  if (packed.byteLength !== part.bytes) {
    throw new Error(`${part.file}: status ${response.status}, ${packed.byteLength} bytes`);
  }
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const unpacked = await new Response(stream).arrayBuffer();
  keepDownload(part, packed);
  return unpacked;
}

function showProgress() {
  const sum = (key) => [...awaited].reduce((total, part) => total + (part[key] ?? 0), 0);
  if (awaited.size > 0) document.querySelector("progress").value = sum("received") / sum("bytes");
}
