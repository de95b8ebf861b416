// Shared by every page: import { api, toast, showTimes } from "./console.js".
// A button with data-opens="ID" opens that <dialog>, and one with data-closes closes its own.

export const csrfToken = document.querySelector('meta[name="csrf-token"]').content;

/** GETs, or POSTs `body` (FormData and Blob as they are, else as JSON). Gives the reply's JSON or text.
 *  Throws an Error with the server's message and `status`. */
export async function api(url, body, options = {}) {
  const json = body !== undefined && ![FormData, URLSearchParams, Blob].some((kind) => body instanceof kind);
  const response = await fetch(url, {
    method: body === undefined ? "GET" : "POST",
    body: json ? JSON.stringify(body) : body,
    ...options,
    headers: { "X-CSRF-Token": csrfToken, ...(json && { "Content-Type": "application/json" }), ...options.headers },
  });
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  const reply = await (isJson ? response.json() : response.text());
  if (response.ok) return reply;
  const message = reply.error ?? `The server answered ${response.status}.`;
  throw Object.assign(new Error(message), { status: response.status });
}

/** `tone` is success, warning or danger. */
export function toast(text, tone = "success") {
  const notice = Object.assign(document.createElement("p"), { className: `notice ${tone}`, textContent: text });
  document.getElementById("toasts").append(notice);
  setTimeout(() => notice.remove(), tone === "success" ? 4000 : 10000);
}

const FORMATS = {
  full: new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" }),
  date: new Intl.DateTimeFormat(undefined, { dateStyle: "medium" }),
  clock: new Intl.DateTimeFormat(undefined, { timeStyle: "short" }),
};

/** `form` is full, date, clock or ago. */
export function localTime(when, form = "full") {
  const date = new Date(when);
  if (form !== "ago") return FORMATS[form].format(date);
  const minutes = Math.floor((Date.now() - date) / 60000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)} h ago` : localTime(date, "date");
}

/** Call it on whatever a script adds to the page. */
export function showTimes(root = document) {
  for (const time of root.querySelectorAll("time[data-form]")) {
    const text = localTime(time.dateTime, time.dataset.form);
    if (time.textContent !== text) time.textContent = text;
    time.title = localTime(time.dateTime);
  }
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  target.closest("[data-closes]")?.closest("dialog").close();
});
// On a phone the navigation scrolls sideways. scrollIntoView would make the Tab key miss the skip link.
const current = document.querySelector(".side [aria-current]");
current?.parentElement.scrollTo(current.offsetLeft - (innerWidth - current.offsetWidth) / 2, 0);
showTimes();
setInterval(showTimes, 30000);
