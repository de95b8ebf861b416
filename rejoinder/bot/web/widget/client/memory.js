// What the browser keeps. It may forbid storage: the chat then works until the page is closed.

const script = document.currentScript;
const server = new URL(".", script.src);
const isOwnSite = server.origin === location.origin;

function slot(area, name) {
  const key = `rejoinder.${name}${isOwnSite ? "" : `@${server}`}`;
  return {
    key,
    read() {
      try {
        return JSON.parse(window[area].getItem(key));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value) window[area].setItem(key, JSON.stringify(value));
        else window[area].removeItem(key);
      } catch {}
    },
  };
}

const memory = {
  visitor: slot("localStorage", "conversation"),
  // Holds no token: only a signed identity opens a customer's conversation.
  customer: slot("localStorage", "customer"),
  // One for each tab, so that two tabs never send the same message or overwrite each other's.
  outbox: slot("sessionStorage", "outbox"),
};
