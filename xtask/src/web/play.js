// Downloads the program and starts it.

// The engine asks for a canvas with multisampling and depth, which only the scene's own target needs.
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return getContext.call(this, kind, { ...options, antialias: false, depth: false });
};

// A download that brings nothing for this long has hung.
const STALL_MS = 20_000;

// The packed program, whole.
async function download() {
  const stalled = new AbortController();
  let watchdog;
  const feed = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stalled.abort(), STALL_MS);
  };
  feed();
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      feed();
      received += chunk.length;
      document.querySelector("progress").value = received / page.bytes;
      next.enqueue(chunk);
    },
  });
  const response = await fetch(`${page.stem}.bin`, { signal: stalled.signal });
  const packed = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  clearTimeout(watchdog);
  if (received !== Number(page.bytes)) throw new Error(`${response.status}, ${received} bytes`);
  return packed;
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error("no WebGL 2");
  mayBeRefused(openSound);
  await takeTurn();
  const script = `./${page.stem}.js`;
  const fetched = await mayBeRefused(() => Promise.all([import(script), download()]));
  if (!fetched) return halt("unreachable");
  const [program, packed] = fetched;
  const ready = { [`${page.stem}.bin`]: new Response(packed) };
  if (window.caches) mayBeRefused(() => keepOffline(page.stem, [script, "poster.png"], ready));
  const wasm = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  await program.default({ module_or_path: new Response(wasm, { headers }) });
}

// Unlike a plain link to this page, it keeps an invitation in the address.
for (const link of document.querySelectorAll("a.again")) {
  link.onclick = () => (location.reload(), false);
}

// A page brought back by the browser's «back» has already left its game.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("pointerup", () => mayBeRefused(() => navigator.storage?.persist?.()), {
  once: true,
});
start().catch((error) => cuarto.fail(String(error)));
