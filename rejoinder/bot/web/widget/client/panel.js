// The chat itself: header, messages and composer, drawn from the state of `current()`.

const NEAR_END_PX = 80;

function createPanel(current, closeButton) {
  const act = (action, body, refused) => current().attempt(() => current().post(action, body), refused);
  const choose = (text) => current().send(text);
  const composer = createComposer({
    onSend: choose,
    onTyping: () => current().link?.typing(),
    onTooLong: () => current().tell(fill(words.too_long, { count: config.maxLength })),
  });

  const status = h("p.status", { role: "status" });
  const notice = h("p.notice", { role: "alert" });
  const log = h("div.log", { role: "log", "aria-label": words.conversation });
  const starters = region(h("div"), (questions) => choiceButtons(questions, choose));
  const pending = region(h("div"), (items) => items.map(pendingRow));
  const typing = region(h("div", { role: "status" }), typingRow);
  const rating = region(h("div", { "aria-live": "polite" }), (state) =>
    ratingPrompt(state, (helpful) => current().attempt(() => current().rate(state.seq, helpful))),
  );
  const waiting = region(h("div"), () => card(words.waiting, button("small", words.cancel, () => act("cancel"))));
  const email = region(h("div"), () =>
    emailPrompt((address) => act("email", { email: address }, words.email_invalid)),
  );
  const confirming = region(h("div", { role: "alert" }), () =>
    card(words.confirm_new, button("solid", words.yes, startAfresh), button("small", words.cancel, dismiss)),
  );
  const personButton = button("quiet", words.talk_to_person, () => act("person"));
  personButton.prepend(icon("staff"));
  const freshButton = iconButton("tool", "fresh", words.new_conversation, () => {
    confirming.show(true);
    confirming.querySelector("button").focus();
  });

  const welcome = messageRow({ author: "bot", text: words.welcome });
  const thread = h("div.thread", {}, welcome, starters, log, rating, pending, typing, waiting, email);
  const scroller = h("div.scroller", { tabindex: 0, role: "group", "aria-label": words.conversation }, thread);
  const footer = h("div.footer", {}, confirming, notice, personButton, composer.node);
  const titles = h("div.titles", {}, h(closeButton ? "h2" : "h1", {}, config.title), status);
  const header = h("div.header", {}, h("span.logo", {}, icon("chat")), titles, freshButton, closeButton);

  // Whoever has scrolled up to read is left there.
  let atEnd = true;
  let scrolledTo = 0;
  scroller.onscroll = () => {
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    atEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX || (atEnd && scrollTop >= scrolledTo);
    scrolledTo = scrollTop;
  };
  const keepAtEnd = new ResizeObserver(() => atEnd && scroller.scrollTo(0, scroller.scrollHeight));
  keepAtEnd.observe(thread);
  keepAtEnd.observe(scroller);

  function dismiss() {
    keepingFocus(() => confirming.show(null));
  }

  function startAfresh() {
    dismiss();
    current().attempt(() => current().startAfresh());
  }

  // A button that disappears would drop the focus on the page behind. On a phone, the composer would raise the keyboard.
  function keepingFocus(change) {
    const focused = scroller.getRootNode().activeElement;
    change();
    if (!focused || (focused.isConnected && !focused.hidden && !focused.disabled)) return;
    (matchMedia("(pointer: coarse)").matches ? scroller : composer.input).focus();
  }

  function draw({ view, messages, outbox, locked, offline, notice: problem }) {
    const isBlank = !messages.length && !outbox.length;
    const [newest, last] = outbox.length ? [] : [messages.at(-1), log.lastChild];
    for (const choice of log.querySelectorAll(".choice")) choice.disabled = !last?.contains(choice);
    setText(status, offline ? words.reconnecting : words[`status_${view.status}`]);
    setText(notice, locked ? words.sign_in : problem);
    starters.show(isBlank && !locked && config.starters);
    pending.show(outbox.map(({ text }) => ({ text })));
    typing.show(!offline && view.typing);
    rating.show(newest?.rateable && { seq: newest.seq, helpful: newest.helpful });
    waiting.show(view.status === "waiting");
    email.show(view.offers_email);
    personButton.hidden = locked || ["waiting", "human"].includes(view.status);
    freshButton.hidden = !messages.length || view.status === "human"; // They would be writing to nobody.
    if (freshButton.hidden) confirming.show(null);
    composer.node.hidden = locked;
  }

  return {
    parts: [header, scroller, footer],
    composer,
    clear: () => keepingFocus(() => log.replaceChildren()),
    append(messages, isHistory) {
      if (!messages.length) return;
      log.setAttribute("aria-live", isHistory ? "off" : "polite"); // Old messages are not read out.
      log.append(...messages.map((message) => messageRow(message, choose)));
    },
    update(toEnd) {
      atEnd ||= toEnd;
      keepingFocus(() => draw(current()));
    },
    restore: (text) => composer.setValue(`${text}\n${composer.input.value}`.trim()),
  };
}
