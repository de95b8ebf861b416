// Keeps the nearest entries in step with the question and the search box.
import { api, toast } from "./console.js";

const PAUSE_MS = 300;
const form = document.getElementById("teach");
const list = document.getElementById("nearest");
let timer;
let latest = 0;
let shown;

async function refresh() {
  const mine = ++latest;
  try {
    const html = await api("/console/teach/nearest", new URLSearchParams(new FormData(form)));
    if (mine === latest && html !== shown) list.innerHTML = shown = html;
  } catch (error) {
    toast(error.message, "danger");
  }
}

for (const field of [form.elements.question, form.elements.find]) {
  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_MS);
  });
}
// Enter in the search box must not approve the new entry.
form.elements.find.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
