// Building elements and filling in the configured wording.

const ICONS = {
  chat: "M21 12a8 8 0 0 1-8 8H4l1.6-3.4A8 8 0 0 1 12 4h1a8 8 0 0 1 8 8zM9.5 10.5h7M9.5 14h4",
  close: "M6 6l12 12M18 6L6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  fresh: "M12 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-6M18 3l3 3-8 8-4 1 1-4z",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4M9 13v1M15 13v1",
  staff: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-6 13-6 14 0",
  link: "M8 16l9-9M9 7h8v8",
};

const words = config.words;
// The server has made this HTML safe. A page that enforces Trusted Types takes it only through a policy.
const serverHtml = { createHTML: (html) => html };
const trusted = window.trustedTypes?.createPolicy("rejoinder", serverHtml) ?? serverHtml;

// `h("p.note", {role: "status"}, "text")`. Strings among the children always become text.
function h(kind, attributes = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

const button = (kind, text, onclick) => h(`button.${kind}`, { type: "button", dir: "auto", onclick }, text);

const iconButton = (kind, name, label, onclick) =>
  h(`button.${kind}`, { type: "button", "aria-label": label, title: label, onclick }, icon(name));

const fill = (wording, values) => wording.replace(/\{(\w+)\}/g, (blank, name) => values[name] ?? blank);

// A screen reader repeats a live region whenever it is written to, even with the same words.
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
