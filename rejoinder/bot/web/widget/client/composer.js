// The box that the visitor types in.

const IME_KEY = 229; // Safari ends a composition before it reports the Enter that confirmed it.

function createComposer({ onSend, onTyping, onTooLong }) {
  const input = h("textarea", {
    rows: 1,
    dir: "auto",
    enterkeyhint: "send",
    placeholder: words.placeholder,
    "aria-label": words.message,
    oninput() {
      fit();
      onTyping();
    },
    onkeydown(event) {
      if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
      event.preventDefault();
      submit();
    },
  });
  const sendButton = iconButton("send", "send", words.send, submit);

  function fit() {
    input.style.height = "";
    if (input.value) input.style.height = `${input.scrollHeight}px`;
  }

  function setValue(text) {
    input.value = text;
    fit();
  }

  function submit() {
    const text = input.value.trim();
    input.focus();
    if ([...text].length > config.maxLength) return onTooLong();
    setValue("");
    if (text) onSend(text);
  }

  return { node: h("div.composer", {}, input, sendButton), input, setValue };
}

const isComposing = (event) => event.isComposing || event.keyCode === IME_KEY;
