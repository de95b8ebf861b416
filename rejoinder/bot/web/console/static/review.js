// The review page's keys, its second step and its search.
import { api, toast } from "./console.js";

const form = document.getElementById("verdict");
const choosing = document.getElementById("choosing");
const search = document.getElementById("search");
const entries = document.getElementById("entries");
const candidates = entries?.innerHTML;
let searching = Promise.resolve();

document.addEventListener("keydown", (event) => {
  // A key that is held down must not judge the next one unseen.
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target === search) return;
  const key = event.key.toLowerCase();
  const button = [...document.querySelectorAll("main [aria-keyshortcuts]")].find(
    (each) => each.getAttribute("aria-keyshortcuts") === key && each.offsetParent,
  );
  if (button) button.click();
  else if (key === "/" && search?.offsetParent) search.focus();
  else return;
  event.preventDefault();
});

const verdicts = document.querySelectorAll("[data-verdict]");
for (const button of verdicts) {
  button.addEventListener("click", () => {
    form.elements.verdict.value = button.dataset.verdict;
    for (const each of verdicts) each.ariaPressed = each === button;
    if (!button.dataset.asks) return form.requestSubmit();
    choosing.hidden = false;
    const heading = choosing.querySelector("h2");
    heading.textContent = button.dataset.asks;
    heading.focus();
  });
}

async function showFound(q) {
  try {
    const query = new URLSearchParams({ q, sent: search.dataset.sent });
    const found = q.trim() ? await api(`/console/review/entries?${query}`) : candidates;
    if (q === search.value) entries.innerHTML = found;
  } catch (error) {
    toast(error.message, "danger");
  }
}

search?.addEventListener("input", () => (searching = showFound(search.value)));
search?.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter" && event.key !== "Escape") return;
  event.preventDefault(); // Enter would submit the first entry, unseen.
  await searching;
  choosing.querySelector("h2").focus();
});
document.querySelector(".review-earlier")?.scrollTo(0, Number.MAX_SAFE_INTEGER);
