// Wires up the inbox. The server renders all of its HTML.
import { api, toast } from "./console.js";
import { alertsOn, setAlerts } from "./inbox-alerts.js";
import { editSuggestion, post, sendSuggestion, seq, write } from "./inbox-composer.js";
import "./inbox-keys.js";
import * as panes from "./inbox-panes.js";

const { $ } = panes;
const complain = (error) => toast(panes.explain(error), "danger");
let searchTimer;

const CLICKS = {
  "[data-action]": async ({ dataset: { action, to } }) => {
    await post(action, { to, seen: seq() }).catch(complain);
    panes.refreshAll();
  },
  "#erase": async () => {
    await api(`/v1/conversations/${panes.conversation().dataset.id}`, undefined, { method: "DELETE" }).catch(complain);
    panes.refreshAll();
  },
  "[data-suggestion=send]": (button) => sendSuggestion(button.closest(".suggestion")),
  "[data-suggestion=edit]": (button) => editSuggestion(button.closest(".suggestion")),
  "button[data-mode]": (tab) => write(tab.dataset.mode),
  "[data-details]": ({ dataset: { details } }) => {
    panes.showDetails(Boolean(details));
    $(details ? "#hide-details" : "#show-details").focus();
    if (details) $(`#${details}`).scrollIntoView();
  },
  "#to-latest": panes.toEnd,
  "#alerts": async (button) => {
    const on = !alertsOn();
    button.ariaPressed = on;
    if (await setAlerts(on)) toast("Alerts are on.");
    else if (on) toast("Alerts are on, as sound only: this browser does not allow notifications here.", "warning");
  },
};

document.addEventListener("click", async (event) => {
  for (const [selector, act] of Object.entries(CLICKS)) {
    const element = event.target.closest(selector);
    if (element) return act(element);
  }
  const link = event.target.closest("a[data-go]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const turnsPage = link.closest("#paging, .tabs");
  await panes.go(link.href);
  if (turnsPage) $("#rows").scrollTo(0, 0);
});

async function search() {
  clearTimeout(searchTimer);
  const [words, now] = [$("#search input").value.trim(), new URLSearchParams(location.search)];
  const query = new URLSearchParams({ tab: now.get("tab") ?? "waiting", ...(words && { q: words }) });
  await panes.go(`${location.pathname}?${query}`, { replace: now.has("q") });
  $("#rows").scrollTo(0, 0);
}

$("#search").addEventListener("input", () => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(search, 200);
});
$("#search").addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
document.addEventListener("inbox:changed", ({ detail: changed }) => {
  const isOpen = !changed.length || changed.includes(location.pathname.split("/")[3]);
  // A failure is made good by the socket's next word, which comes within seconds.
  Promise.allSettled([panes.refresh("list"), isOpen && panes.refresh("conversation")]);
});
document.addEventListener("inbox:link", ({ detail: state }) => {
  if (state !== "down") $("#signed-out").hidden = state === "up";
  $("#offline").hidden = state === "up" || !$("#signed-out").hidden;
});
addEventListener("popstate", panes.arrive);

$("#alerts").ariaPressed = alertsOn();
panes.showWaits();
setInterval(panes.showWaits, 15000);
panes.opened();
panes.showTarget();
