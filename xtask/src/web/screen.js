// Full screen, the pointer lock and the wake lock. A browser may lack each, refuse it, or take it back.

// The whole page and not the canvas, so that the cover can still be seen.
const whole = document.documentElement;
let isEnteringFullscreen = false;
let wantsPointer = false;

cuarto.isTouched = () => matchMedia("(pointer: coarse)").matches;
cuarto.hasFullscreen = () => Boolean(document.fullscreenEnabled && whole.requestFullscreen);
// It counts from the asking, so that the program sees a refusal as its end.
cuarto.isFullscreen = () => isEnteringFullscreen || Boolean(document.fullscreenElement);

cuarto.setFullscreen = async (isOn) => {
  isEnteringFullscreen = isOn;
  await mayBeRefused(() => (isOn ? whole.requestFullscreen() : document.exitFullscreen()));
  isEnteringFullscreen = false;
};

cuarto.holdPointer = (wants) => {
  const isHeld = Boolean(document.pointerLockElement);
  if (wants && !wantsPointer) lockPointer();
  // Also a lock that was granted too late.
  if (!wants && isHeld) mayBeRefused(() => document.exitPointerLock());
  wantsPointer = wants;
  return isHeld;
};

function lockPointer() {
  mayBeRefused(() => document.querySelector("canvas").requestPointerLock());
}

// Without a gesture, or just after Esc, the lock is refused. A click asks again.
addEventListener("pointerdown", (event) => {
  if (event.pointerType === "mouse" && wantsPointer && !document.pointerLockElement) lockPointer();
});

// A promise of the lock, while it is wanted.
let wakeLock;

cuarto.keepAwake = (isOn) => {
  if (isOn && !document.hidden && !cuarto.hasStopped()) {
    wakeLock ??= mayBeRefused(() => navigator.wakeLock?.request("screen"));
  } else {
    wakeLock?.then((lock) => mayBeRefused(() => lock?.release()));
    wakeLock = undefined;
  }
};
// Hiding the page ends the lock, so the next frame must ask anew.
document.addEventListener("visibilitychange", () => cuarto.keepAwake(false));

// A browser does not tell the display's rate, but an idle page is offered frames at it.
const idleFrames = [];
requestAnimationFrame(function note(time) {
  if (idleFrames.push(time) <= 30 && page.state !== "playing") requestAnimationFrame(note);
});

cuarto.refreshSeconds = () => {
  const gaps = idleFrames.slice(1).map((time, index) => time - idleFrames[index]);
  // Loading only makes frames later, so the early ones are the true ones.
  const usual = gaps.sort((a, b) => a - b)[gaps.length >> 2];
  return gaps.length >= 8 && usual > 2 && usual < 45 ? usual / 1000 : undefined;
};
