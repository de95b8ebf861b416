// How one message looks.

function labelFor({ author, name }) {
  if (author === "staff") return name ? fill(words.named_person, { name }) : words.person;
  return author === "bot" ? words.bot : words.you;
}

function row(sender, ...content) {
  const { author } = sender;
  const label = h("div.label", {}, author !== "customer" && icon(author), h("bdi", {}, labelFor(sender)));
  return h(`div.message.${author}`, {}, label, ...content);
}

// Only the bot's and staff's messages come with `html`. A customer's words stay text.
function bubble({ text, html }) {
  if (html === undefined) return h("div.bubble.plain", { dir: "auto" }, text);
  const node = h("div.bubble");
  node.innerHTML = trusted.createHTML(html);
  for (const block of node.children) block.dir = "auto";
  for (const wide of node.querySelectorAll("pre, table")) wide.tabIndex = 0; // So that keys can scroll it.
  return node;
}

function sourceLink({ title, url }) {
  const attributes = { href: url, target: "_blank", rel: "noopener noreferrer" };
  return h("a.source", attributes, h("span", {}, `${words.source} `, h("bdi", {}, title || url)), icon("link"));
}

function choiceButtons(choices, choose) {
  return h("div.choices", {}, ...choices.map((choice) => button("choice", choice, () => choose(choice))));
}

function messageRow(message, choose) {
  const { sources = [], choices = [] } = message;
  const offered = choices.length > 0 && choiceButtons(choices, choose);
  return row(message, bubble(message), ...sources.map(sourceLink), offered);
}

const pendingRow = (item) => h("div.message.customer.pending", {}, bubble(item), h("div.aside", {}, words.sending));

function typingRow(sender) {
  const said = fill(words.typing, { name: sender.name || labelFor(sender) });
  return row(sender, h("div.bubble.dots", {}, h("i"), h("i"), h("i"), h("span.unseen", {}, said)));
}
