// Replies and notes. Each has its own draft, so that a note can never turn into a reply.
// Drafts last as long as the tab, which leaves none behind on a shared computer.
import { api, toast } from "./console.js";
import { $, conversation, explain, refreshAll, showDetails, toEnd } from "./inbox-panes.js";

const WORDS = {
  reply: { label: "Reply to the customer", button: "Send" },
  note: { label: "Private note. Only staff see it", button: "Add note" },
};
const TYPING_MS = 3000;
const sending = new Set();
let typedAt = 0;

const box = () => $("#composer textarea");
const currentMode = () => $("#composer").dataset.mode;
export const seq = () => Number(conversation().dataset.seq);
const keyOf = (mode, id = conversation().dataset.id) => `draft:${document.body.dataset.staff}:${id}:${mode}`;
const draftAt = (key) => JSON.parse(sessionStorage.getItem(key));
const store = (key, draft) => (draft ? sessionStorage.setItem(key, JSON.stringify(draft)) : sessionStorage.removeItem(key));

export const post = (action, body = {}, id = conversation().dataset.id) =>
  api(`/console/conversations/${id}/${action}`, body, { signal: AbortSignal.timeout(35000) });

export function setMode(mode) {
  $("#composer").dataset.mode = mode;
  for (const tab of document.querySelectorAll("#composer .tabs button")) tab.ariaCurrent = tab.dataset.mode === mode || null;
  box().ariaLabel = box().placeholder = WORDS[mode].label;
  box().value = draftAt(keyOf(mode))?.text ?? "";
  $("#composer [type=submit]").textContent = WORDS[mode].button;
}

export function write(mode) {
  if (!$("#composer")) return;
  showDetails(false);
  setMode(mode);
  box().focus();
}

/** Adds to the draft, and never replaces it. */
export function editSuggestion(card) {
  if (!card) return;
  write("reply");
  box().value = [box().value.trim(), card.dataset.text].filter(Boolean).join("\n\n");
  saveDraft();
}

export function sendSuggestion(card) {
  showDetails(false);
  // A second click has the same id, and so sends nothing more.
  return send("reply", { text: card.dataset.text, seen: seq(), client_id: `${card.id}-after-${seq()}` });
}

function saveDraft() {
  const key = keyOf(currentMode());
  // Sending the same text again is a retry, which the server stores once. Any edit makes it a new message.
  const client_id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  store(key, box().value.trim() && { text: box().value, seen: draftAt(key)?.seen ?? seq(), client_id });
}

async function sendDraft() {
  const [mode, id, key] = [currentMode(), conversation().dataset.id, keyOf(currentMode())];
  const draft = draftAt(key);
  if (!draft || sending.has(key)) return;
  const isShown = () => conversation().dataset.id === id;
  sending.add(key);
  const failure = await send(mode, draft, () => {
    // The agent may have typed on while it was under way.
    const now = draftAt(key);
    const rest = now?.text.startsWith(draft.text) ? now.text.slice(draft.text.length).trimStart() : now?.text;
    store(key, rest && { ...now, text: rest });
    if (isShown()) setMode(currentMode());
    sending.delete(key);
  });
  if (failure) sending.delete(key);
  // What a colleague wrote is in view now, so the next try goes through.
  if (failure?.status === 409 && isShown() && draftAt(key)) store(key, { ...draftAt(key), seen: seq() });
}

/** Gives the error, if there is one. */
async function send(mode, message, onSent) {
  const id = conversation().dataset.id;
  $("#composer .notice").hidden = true;
  const failure = await post(mode, message).then(() => void onSent?.(), (error) => error);
  await refreshAll();
  if (conversation().dataset.id === id) {
    if (failure) Object.assign($("#composer .notice"), { hidden: false, textContent: `Not sent. ${explain(failure)}` });
    toEnd();
  } else if (failure) {
    toast(`Not sent, and kept as a draft in the other conversation. ${explain(failure)}`, "danger");
  }
  return failure;
}

document.addEventListener("inbox:opened", () => {
  const { id, gone } = conversation().dataset;
  if (gone) Object.keys(WORDS).forEach((mode) => store(keyOf(mode, gone), null));
  if (id) setMode(draftAt(keyOf("note")) && !draftAt(keyOf("reply")) ? "note" : "reply");
  typedAt = 0;
});
document.addEventListener("input", ({ target }) => {
  if (target !== box()) return;
  saveDraft();
  if (currentMode() !== "reply" || !box().value || Date.now() - typedAt < TYPING_MS) return;
  typedAt = Date.now();
  post("typing").catch(() => {}); // Nobody needs to hear that this failed.
});
document.addEventListener("submit", (event) => {
  if (event.target.id !== "composer") return;
  event.preventDefault();
  box().focus();
  sendDraft();
});
document.addEventListener("keydown", (event) => {
  if (event.target === box() && event.key === "Enter" && (event.ctrlKey || event.metaKey)) sendDraft();
});
