// Downloads the program and starts it.

// The engine asks for a canvas with multisampling and depth, which only the scene's own target needs.
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return getContext.call(this, kind, { ...options, antialias: false, depth: false });
};

async function download() {
  const response = await fetch(`${page.stem}.bin`);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      received += chunk.length;
      document.querySelector("progress").value = received / page.bytes;
      next.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
  );
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error("no WebGL 2");
  mayBeRefused(openSound);
  await takeTurn();
  const [program, module] = await Promise.all([import(`./${page.stem}.js`), download()]);
  await program.default({ module_or_path: module });
}

// A page brought back by the browser's «back» has already left its game.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("pointerup", () => mayBeRefused(() => navigator.storage?.persist?.()), {
  once: true,
});
start().catch((error) => cuarto.fail(String(error)));
