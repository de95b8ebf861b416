// Starts the widget, and ties it to the page, to other tabs and to whoever is signed in.

function main() {
  let chat;
  const frame = createFrame(() => chat, look);

  function look() {
    const asked = chat;
    asked.markSeen();
    asked.findOwn().catch((error) => error.status && asked.fail(error));
  }

  function identify(identity) {
    // Other tabs take the removal as a sign-out.
    if (memory.customer.read()?.owner !== customerIn(identity)) memory.customer.write(null);
    become(identity || null);
  }

  function become(identity) {
    if (chat && identity === chat.identity) return;
    if (chat && customerIn(identity) === chat.owner) {
      // The same customer with a newer signature keeps the conversation and what is unsent.
      Object.assign(chat, { identity, locked: false });
      if (!chat.conversation) chat.sync();
    } else {
      chat?.end();
      frame.composer.setValue("");
      chat = new Chat(identity, frame);
      chat.sync();
    }
    frame.update();
    if (frame.isWatched()) look();
  }

  // Another tab, or a later page before "Back", may have signed this customer out.
  function followStorage() {
    const owner = memory.customer.read()?.owner;
    if (chat.identity && (owner || chat.conversation) && owner !== chat.owner) become(null);
    else chat.sync();
  }

  function wake() {
    if (document.hidden) return;
    chat.link?.wake();
    chat.markSeen();
    frame.update();
  }

  identify(script.dataset.identity);
  frame.mount();
  addEventListener("storage", ({ key }) => [null, chat.slot.key].includes(key) && followStorage());
  addEventListener("pageshow", ({ persisted }) => persisted && followStorage());
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  window.Rejoinder = {
    open: frame.open,
    close: frame.close,
    identify,
    ask(text) {
      frame.open();
      if (!chat.locked) chat.send(String(text));
    },
  };
  dispatchEvent(new Event("rejoinder:ready"));
}

function mainOnce() {
  if (!document.querySelector("rejoinder-chat")) main();
}

if (!isOwnSite && !config.origins.includes(location.origin)) {
  console.error(`Rejoinder: to embed the chat here, add "${location.origin}" to the setting widget.origins.`);
} else if (document.body) {
  mainOnce();
} else {
  document.addEventListener("DOMContentLoaded", mainOnce);
}
