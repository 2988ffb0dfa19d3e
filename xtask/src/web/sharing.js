// Links into the game, and the clipboard.

let pasted;

cuarto.site = () => site;
// Left in the address, an invitation would be on show, and would join its room at every reload.
cuarto.takeFragment = () => {
  const fragment = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  return fragment;
};
cuarto.isReloaded = () =>
  Boolean(document.wasDiscarded) ||
  performance.getEntriesByType("navigation")[0]?.type === "reload";
// A link opened in a tab that has the game already.
addEventListener("hashchange", () => location.reload());

cuarto.copy = (text) =>
  mayBeRefused(() => {
    if (navigator.clipboard) return navigator.clipboard.writeText(text);
    // Plain HTTP has only the older call.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
  });
cuarto.askToPaste = () => mayBeRefused(async () => (pasted = await navigator.clipboard.readText()));
cuarto.takePasted = () => {
  const text = pasted;
  pasted = undefined;
  return text;
};

// The program would swallow Ctrl+V, and the browser's own paste needs no permission.
addEventListener(
  "keydown",
  (event) => (event.ctrlKey || event.metaKey) && event.key === "v" && event.stopPropagation(),
  true,
);
addEventListener("paste", (event) => (pasted = event.clipboardData.getData("text/plain")));
