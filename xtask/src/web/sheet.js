// The front page's dialog, from the program's description. Words are only ever set as text.

const dialog = document.querySelector("dialog");
// Longer than the gap in a double tap.
const GUARD_MS = 500;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function setButton(button, { label, request, tone }) {
  Object.assign(button, { type: "button", className: tone, textContent: label });
  button.onclick = () => press(request);
  return button;
}

function newButton(description) {
  const button = setButton(document.createElement("button"), description);
  if (description.tone === "final") {
    button.disabled = true;
    setTimeout(() => (button.disabled = false), GUARD_MS);
  }
  return button;
}

function newCup(rank, isWon) {
  const cup = document.getElementById("cup").content.firstElementChild.cloneNode(true);
  cup.classList.add(`rank-${rank}`, isWon ? "won" : "not-won");
  return cup;
}

function newRow({ kind, text, note, name, buttons, rank, is_won }) {
  const row = element("div", `row ${kind}`);
  if (kind === "trophy") row.append(newCup(rank, is_won));
  if (name) row.append(newButton(name));
  if (name?.tone === "chosen") row.firstChild.setAttribute("aria-current", "true");
  if (text) row.append(element(kind === "heading" ? "h3" : "span", "text", text));
  if (note) row.append(element("span", is_won === false ? "note dim" : "note", note));
  if (buttons) {
    const group = element("div", "buttons", ...buttons.map(newButton));
    group.setAttribute("role", "group");
    group.setAttribute("aria-label", text ?? name.label);
    row.append(group);
  }
  return row;
}

// The heading, what scrolls, and the buttons.
function partsOf({ title, text, rows, buttons }) {
  const words = text ? [element("p", "", text)] : [];
  return [
    element("h2", "", title),
    element("div", "content", ...words, ...rows.map(newRow)),
    element("div", "buttons answers", ...buttons.map(newButton)),
  ];
}

function showSheet(sheet) {
  dialog.dataset.key = sheet?.key ?? "";
  if (!sheet) return dialog.close();
  const [heading, content, answers] = partsOf(sheet);
  const form = element("form", "", heading, content, answers);
  let first = answers.firstChild;
  if (sheet.field !== null) {
    first = Object.assign(element("input", ""), { value: sheet.field, autocomplete: "off" });
    first.setAttribute("aria-label", sheet.title);
    content.prepend(first);
    Object.assign(answers.lastChild, { type: "submit", onclick: null });
    form.onsubmit = (event) => {
      event.preventDefault();
      attachment = new TextEncoder().encode(first.value);
      press(sheet.buttons.at(-1).request);
    };
  }
  dialog.setAttribute("aria-label", sheet.title);
  dialog.replaceChildren(form);
  if (!dialog.open) dialog.showModal();
  first.focus();
  first.select?.();
}
