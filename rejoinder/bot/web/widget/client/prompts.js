// What stands below the messages: a rating, the wait for a person, the e-mail form.

// A place that is drawn again only when what it shows has changed, so focus and typed text survive.
function region(node, draw) {
  let shown;
  node.show = (state) => {
    if (shown === (shown = JSON.stringify(state ?? null))) return;
    node.replaceChildren(...[state ? draw(state) : []].flat().filter(Boolean));
  };
  return node;
}

function ratingPrompt({ helpful }, rate) {
  if (helpful !== null) return h("p.aside", {}, words.rated);
  return h(
    "div.rating",
    { role: "group", "aria-label": words.helpful },
    h("span", {}, words.helpful),
    button("small", words.yes, () => rate(true)),
    button("small", words.no, () => rate(false)),
  );
}

const card = (text, ...controls) => h("div.card", {}, h("p", {}, text), ...controls);

function emailPrompt(save) {
  const input = h("input", { id: "email", type: "email", autocomplete: "email", required: "", dir: "ltr" });
  const onsubmit = (event) => {
    event.preventDefault();
    save(input.value.trim());
  };
  return h(
    "form.card.email",
    { onsubmit, novalidate: "" }, // The browser's own complaint would not be in the configured words.
    h("label", { for: "email" }, words.email_label),
    input,
    h("button.solid", {}, words.email_save),
  );
}
