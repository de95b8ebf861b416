// Keeps the list and the conversation as the server would render the address now.
import { api, showTimes, toast } from "./console.js";
import { patch } from "./inbox-patch.js";

export const $ = (selector) => document.querySelector(selector);
export const conversation = () => $(".conversation");

const PARTS = { list: showList, conversation: showConversation };
const queues = { list: {}, conversation: {} };

/** One request at a time for each part, and one more if asked meanwhile. Resolves once it is current. */
export function refresh(part) {
  const queue = queues[part];
  queue.next ??= Promise.allSettled([queue.last]).then(() => {
    queue.next = null;
    return load(part);
  });
  return (queue.last = queue.next);
}

/** For when a failure needs no word: the socket says that it is down, and looks again once it is up. */
export const refreshAll = () => Promise.allSettled([refresh("list"), refresh("conversation")]);

export function go(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  return arrive();
}

export async function arrive() {
  const words = new URLSearchParams(location.search).get("q") ?? "";
  if ($("#search input").value.trim() !== words) $("#search input").value = words;
  const failure = (await refreshAll()).find((each) => each.reason);
  if (failure) toast(explain(failure.reason), "danger");
  showTarget();
}

export const explain = (error) => (error.status ? error.message : "The server cannot be reached.");

async function load(part) {
  const [asked, address] = [location.href, new URL(location)];
  address.searchParams.set("part", part);
  const html = await api(address, undefined, { signal: AbortSignal.timeout(20000) });
  if (location.href !== asked) return;
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  showTimes(fresh);
  showWaits(fresh);
  const focused = document.activeElement;
  PARTS[part](fresh);
  if (document.activeElement !== document.body || focused === document.body) return;
  // It was moved, or is gone, as the Claim button is once pressed.
  (focused.isConnected ? focused : $("#talk"))?.focus({ preventScroll: true });
}

function showList(fresh) {
  patch($("#list"), fresh);
}

function showConversation(fresh) {
  if (conversation().id !== fresh.id) {
    conversation().replaceWith(fresh);
    return opened();
  }
  const [wasAtEnd, seq] = [isAtEnd(), conversation().dataset.seq];
  patch(conversation(), fresh);
  if (wasAtEnd) toEnd();
  else if (seq !== fresh.dataset.seq) $("#to-latest").hidden = false;
}

export function opened() {
  showDetails(false);
  document.dispatchEvent(new Event("inbox:opened"));
  toEnd();
  $("#transcript")?.addEventListener("scroll", () => ($("#to-latest").hidden ||= isAtEnd()));
}

export function showDetails(shown) {
  $(".inbox").classList.toggle("with-details", shown);
}

export function showTarget() {
  const target = location.hash && document.getElementById(location.hash.slice(1));
  if (!target?.closest?.("#transcript")) return;
  target.scrollIntoView({ block: "center" });
  target.animate({ backgroundColor: ["rgb(250 204 21 / 35%)", "transparent"] }, 2500);
}

function isAtEnd() {
  const log = $("#transcript");
  return Boolean(log) && log.scrollHeight - log.scrollTop - log.clientHeight < 40;
}

export function toEnd() {
  $("#transcript")?.scrollTo(0, $("#transcript").scrollHeight);
}

export function showWaits(root = document) {
  for (const wait of root.querySelectorAll("[data-since]")) {
    const minutes = Math.floor((Date.now() / 1000 - wait.dataset.since) / 60);
    const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 1440)];
    const spelled = days ? `${days}d ${hours % 24}h` : hours ? `${hours}h ${minutes % 60}m` : `${minutes}m`;
    wait.textContent = minutes < 1 ? "<1m" : spelled;
    wait.className = `wait badge ${minutes < 5 ? "" : minutes < 30 ? "warning" : "danger"}`;
  }
}
