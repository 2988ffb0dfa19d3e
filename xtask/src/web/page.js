// The cover over the game, and what the program calls; see launcher/src/platform/web/page.rs.

const page = document.body.dataset;
const reportsAsked = [];
let noteFrame;
const firstFrame = new Promise((drawn) => (noteFrame = drawn));

window.cuarto = {
  log: (line) => console.log(line),
  drawn() {
    if (page.state === "loading") uncover();
    noteFrame();
    return reportsAsked.length > 0;
  },
  report: (json) => reportsAsked.splice(0).forEach((answer) => answer(JSON.parse(json))),
  leave: () => location.assign("../"),
  fail(cause) {
    console.error(cause);
    document.getElementById("cause").textContent ||= cause;
    halt("failed");
  },
  hasStopped: () => ["failed", "replaced", "unreachable", "no-picture"].includes(page.state),
  // For scripts: after the next frame, what `cuarto sim` would print, and a little more.
  nextReport: () => new Promise((answer) => reportsAsked.push(answer)),
  audio: null,
};

function setState(state) {
  if (!cuarto.hasStopped()) page.state = state;
}

function uncover() {
  setState("playing");
  document.querySelector("canvas").focus();
}

// Covers the game for good. The program ends its loop at the next frame, if it still runs.
function halt(state) {
  setState(state);
  cuarto.audio?.suspend();
  cuarto.holdPointer(false);
  cuarto.keepAwake(false);
}

// An error that passes through the program leaves its loop stuck, so it must be told.
addEventListener("error", ({ error, message }) => {
  // These come from another site's script, such as an extension's, or from the browser's layout.
  const isHarmless = !error && /^(Script error|ResizeObserver)/.test(message);
  if (!isHarmless) cuarto.fail(String(error ?? message));
});
addEventListener("unhandledrejection", (event) => cuarto.fail(String(event.reason)));
addEventListener("webglcontextlost", () => halt("no-picture"), true);
