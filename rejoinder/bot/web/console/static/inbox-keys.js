// Single-key shortcuts. They press the page's own buttons, so they can do nothing that those cannot.
import { editSuggestion, write } from "./inbox-composer.js";
import { $, go } from "./inbox-panes.js";

const SWITCH = `shortcuts:${document.body.dataset.staff}`;
const SHORTCUTS = {
  j: () => step(1),
  k: () => step(-1),
  c: () => $("#claim")?.click(),
  e: () => $("#resolve")?.click(),
  r: () => write("reply"),
  n: () => write("note"),
  1: () => editSuggestion($("#suggestion-1")),
  2: () => editSuggestion($("#suggestion-2")),
  3: () => editSuggestion($("#suggestion-3")),
  "/": () => $("#search input").select(),
  "?": () => $("#help").showModal(),
};

function step(by) {
  const rows = [...document.querySelectorAll(".conversation-row")];
  // By the address, since the list's mark lags behind quick presses.
  const at = rows.findIndex((row) => row.pathname === location.pathname);
  const row = rows[at < 0 ? 0 : at + by];
  if (!row) return;
  row.focus();
  go(row.href);
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing || $("dialog[open]")) return;
  if (event.target.matches("input, textarea, select")) {
    if (event.key === "Escape") ($("#talk") ?? $("#main")).focus();
    return;
  }
  const isHeld = event.repeat && !"jk".includes(event.key);
  if (event.ctrlKey || event.metaKey || event.altKey || isHeld || !$("#shortcuts-on").checked) return;
  if (!Object.hasOwn(SHORTCUTS, event.key)) return;
  event.preventDefault();
  SHORTCUTS[event.key]();
});

$("#shortcuts-on").checked = localStorage.getItem(SWITCH) !== "off";
$("#shortcuts-on").addEventListener("change", ({ target }) => localStorage.setItem(SWITCH, target.checked ? "on" : "off"));
