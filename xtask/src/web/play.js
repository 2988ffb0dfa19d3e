// Downloads the program and starts it.

// The engine asks for a canvas with multisampling and depth, which only the scene's own target needs.
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return getContext.call(this, kind, { ...options, antialias: false, depth: false });
};

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error("no WebGL 2");
  mayBeRefused(openSound);
  await takeTurn();
  const fetchAll = () => Promise.all([import(`./${program.script}`), fetchForTheTitle()]);
  const fetched = await mayBeRefused(fetchAll);
  if (!fetched) return halt("unreachable");
  const [bindings, wasm] = fetched;
  // For scripts: the line that `cuarto sim` prints.
  cuarto.sim = (seed, seconds, sets = "") => JSON.parse(bindings.sim(seed, seconds, sets));
  await bindings.default({ module_or_path: wasm });
  await firstFrame;
  renewOfflineCopy();
  await fetchTheRest();
}

// Unlike a plain link to this page, it keeps an invitation in the address.
for (const link of document.querySelectorAll("a.again")) {
  link.onclick = () => (location.reload(), false);
}

// A page brought back by the browser's «back» has already left its game.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// Firefox asks the player, and refuses a mouse its lock until they answer. The front page asks those.
const askToPersist = ({ pointerType }) =>
  pointerType === "touch" && mayBeRefused(() => navigator.storage?.persist?.());
addEventListener("pointerup", askToPersist, { once: true });
start().catch((error) => cuarto.fail(String(error)));
