const POLL_MS = 2000;
const TIMEOUT_MS = 30000;
const STORAGE_KEY = "rejoinder.conversation";
const AUTHORS = { customer: "You", bot: "Bot", staff: "Person" };
const STATUSES = {
  bot: "You are chatting with a bot",
  waiting: "Waiting for a person",
  human: "You are chatting with a person",
  resolved: "Resolved. Write again to reopen it.",
};
const OFFLINE = "Cannot reach the server.";

const page = Object.fromEntries([...document.querySelectorAll("[id]")].map((node) => [node.id, node]));
let conversation = recall();
let lastSeq = 0;
let unconfirmed = null;
let reading = Promise.resolve();

// Browsers may forbid storage. The chat then works until the page is closed.
function recall() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY));
  } catch {
    return null;
  }
}

function switchTo(next) {
  conversation = next;
  lastSeq = 0;
  page.log.replaceChildren(page.welcome);
  page.status.textContent = STATUSES.bot;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
  } catch {}
}

async function call(path, body) {
  const response = await fetch(`v1/conversations${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${conversation?.token ?? ""}` },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!reply) throw new Error(OFFLINE);
  if (response.ok) return reply;
  if ([401, 403, 404].includes(response.status)) switchTo(null);
  throw new Error(reply.error);
}

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text, dir: text ? "auto" : "" });
}

// The bot quotes a source on lines that start with "> ", and names it on one that starts with "> — ".
function bubble(author, text) {
  if (author !== "bot") return element("p", "bubble", text);
  const parts = text.split(/((?:^>(?: .*)?$\r?\n?)+)/m).flatMap((part, index) => {
    if (index % 2 === 0) return part.trim() ? [element("p", "", part.replace(/^[\r\n]+|[\r\n]+$/g, ""))] : [];
    return part.split(/(?<=^> — .*\r?\n)/m).map(quotation);
  });
  const node = element("div", "bubble");
  node.append(...parts);
  return node;
}

function quotation(lines) {
  const [, quote, credit] = lines.replace(/^> ?/gm, "").trim().match(/^([^]*?)(?:\r?\n(— .*))?$/);
  const node = element("blockquote", "", quote);
  if (credit) node.append(element("cite", "", credit));
  return node;
}

function show({ seq, author, text, sources = [], choices = [] }) {
  const message = element("div", `message ${author}`);
  // "Did you mean" lists its choices for clients that have no buttons.
  const said = text.replace(choices.map((choice, index) => `\n${index + 1}. ${choice}`).join(""), "");
  message.append(element("span", "author", AUTHORS[author]), bubble(author, said));
  for (const { title, url } of sources.filter((source) => /^https?:\/\//i.test(source.url))) {
    message.append(Object.assign(element("a", "source", title || url), { href: url, target: "_blank" }));
  }
  for (const choice of choices) {
    message.append(Object.assign(element("button", "choice", choice), { onclick: () => send(choice) }));
  }
  for (const stale of page.log.querySelectorAll(".choice")) stale.remove();
  page.log.append(message);
  page.log.scrollTop = page.log.scrollHeight;
  lastSeq = seq;
}

// Messages only ever come from here, one read at a time, so each appears once and in order.
function catchUp() {
  reading = reading.then(async () => {
    if (!conversation) return;
    try {
      const { status, messages } = await call(`/${conversation.id}/messages?after=${lastSeq}`);
      messages.forEach(show);
      if (page.status.textContent !== STATUSES[status]) page.status.textContent = STATUSES[status];
    } catch {
      if (conversation) page.status.textContent = "Reconnecting…";
    }
  });
  return reading;
}

async function send(text) {
  if (page.send.disabled) return;
  page.send.disabled = true;
  page.problem.textContent = "";
  // Sending the same text after a failure reuses its id, in case the first try was stored after all.
  if (unconfirmed?.text !== text) {
    unconfirmed = { text, client_id: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  }
  try {
    if (!conversation) switchTo(recall() ?? (await call("", {})));
    await call(`/${conversation.id}/messages`, unconfirmed);
    unconfirmed = null;
    await catchUp();
  } catch (error) {
    page.problem.textContent = error.message.replace(/^text: /, "Not sent: ");
    page.log.scrollTop = page.log.scrollHeight;
    page.text.value ||= text;
  } finally {
    page.send.disabled = false;
  }
}

page.composer.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = page.text.value.trim();
  if (!text) return;
  page.text.value = "";
  page.text.focus();
  send(text);
});

async function poll() {
  if (!document.hidden) await catchUp();
  setTimeout(poll, POLL_MS);
}

document.addEventListener("visibilitychange", catchUp);
page.status.textContent = STATUSES.bot;
poll();
