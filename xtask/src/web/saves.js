// The saves, and keeping two tabs from writing over each other's.

const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("-");
// As this tab last saw it.
let writer;

cuarto.readSaves = () => withStorage(() => localStorage.getItem(SAVES));
cuarto.writeSaves = (text) =>
  withStorage(() => {
    stayTheWriter();
    localStorage.setItem(SAVES, text);
  });

// With Web Locks a second tab waits. Plain HTTP has none, so there it takes over and the first
// stops, having saved when it lost the focus.
async function takeTurn() {
  const notice = setTimeout(() => setState("waiting"), 1000);
  await new Promise((goOn) => {
    // The lock lasts as long as the page. A browser that blocks the site's data refuses it.
    navigator.locks?.request(SAVES, () => new Promise(() => goOn())).catch(goOn) ?? goOn();
  });
  clearTimeout(notice);
  setState("loading");

  const check = () => {
    try {
      stayTheWriter();
    } catch (error) {
      // The program meets the same failure, and tells the player.
      console.warn(String(error));
    }
  };
  check();
  addEventListener("storage", check);
}

function stayTheWriter() {
  const named = localStorage.getItem(WRITER);
  if (writer !== undefined && named !== null && named !== writer) halt("replaced");
  if (page.state === "replaced") throw new Error("another tab has the saves");
  writer = named;
  if (writer !== thisTab) {
    localStorage.setItem(WRITER, thisTab);
    writer = thisTab;
  }
}
