"use strict";

const SAVES = "cuarto-saves";
const page = document.body.dataset;
const reportsAsked = [];
if (navigator.language.startsWith("en")) document.documentElement.lang = "en";

// What the program calls; see launcher/src/web/page.rs.
window.cuarto = {
  readSaves: () => withStorage(() => localStorage.getItem(SAVES)),
  writeSaves: (text) => withStorage(() => localStorage.setItem(SAVES, text)),
  log: (line) => console.log(line),
  drawn() {
    if (page.state === "loading") {
      page.state = "playing";
      document.querySelector("canvas").focus();
    }
    return reportsAsked.length > 0;
  },
  report: (json) => reportsAsked.splice(0).forEach((answer) => answer(JSON.parse(json))),
  leave: () => location.assign("../"),
  fail(cause) {
    console.error(cause);
    page.state = "failed";
    document.getElementById("cause").textContent ||= cause;
    document.exitPointerLock?.();
  },
  // For scripts: after the next frame, what `cuarto sim` would print, and a little more.
  nextReport: () => new Promise((answer) => reportsAsked.push(answer)),
  audio: null,
};

function withStorage(use) {
  try {
    return use();
  } catch (error) {
    throw String(error);
  }
}

// A browser lets sound start only from a gesture, and the engine does not know.
function wakeSoundOnGestures() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      cuarto.audio = this;
    }
  };
  for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
    addEventListener(gesture, () => cuarto.audio?.resume(), true);
  }
  document.addEventListener("visibilitychange", () => {
    document.hidden ? cuarto.audio?.suspend() : cuarto.audio?.resume();
  });
}

// Two tabs would write over each other's saves. The lock lasts as long as the page.
async function waitForOtherTabs() {
  if (!navigator.locks) return;
  const notice = setTimeout(() => (page.state = "waiting"), 1000);
  await new Promise((granted, refused) => {
    navigator.locks.request(SAVES, () => new Promise(() => granted())).catch(refused);
  });
  clearTimeout(notice);
  page.state = "loading";
}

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
  wakeSoundOnGestures();
  await waitForOtherTabs();
  const [program, module] = await Promise.all([import(`./${page.stem}.js`), download()]);
  await program.default({ module_or_path: module });
}

addEventListener("webglcontextlost", () => cuarto.fail("WebGL context lost"), true);
// A page brought back by the browser's «back» has already left its game.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("pointerup", () => navigator.storage?.persist?.(), { once: true });
start().catch((error) => cuarto.fail(String(error)));
