// One visitor's conversation and unsent messages. It draws nothing: it tells `screen` what has changed.

const RETRY_MS = 2000;
const EMPTY_VIEW = { status: "bot" };

class Chat {
  conversation = null;
  link = null;
  view = EMPTY_VIEW;
  messages = [];
  notice = "";
  offline = false;
  ended = false;

  constructor(identity, screen) {
    this.screen = screen;
    this.identity = identity;
    this.owner = customerIn(identity);
    this.locked = config.identityRequired && !identity;
    this.slot = identity ? memory.customer : memory.visitor;
    const kept = memory.outbox.read();
    this.outbox = kept?.owner === this.owner ? kept.items : [];
    this.keepOutbox();
  }

  get unread() {
    return this.messages.filter(({ seq, author }) => author !== "customer" && seq > this.conversation.seen).length;
  }

  get lastSeq() {
    return this.messages.at(-1)?.seq ?? 0;
  }

  credentials() {
    return { token: this.conversation?.token, identity: this.identity };
  }

  // Takes up what is stored, which another tab may have changed.
  sync() {
    if (this.locked) return;
    const stored = this.slot.read();
    if (stored?.id !== this.conversation?.id) this.switchTo(stored?.id ? stored : null);
    else if (this.conversation) this.conversation.seen = stored.seen ?? 0;
    this.screen.update();
    this.flush();
  }

  switchTo(conversation) {
    this.link?.stop();
    this.conversation = conversation && { seen: 0, ...conversation };
    [this.link, this.messages, this.view, this.offline] = [null, [], EMPTY_VIEW, false];
    this.outbox = this.outbox.filter((item) => !item.stored);
    this.keepOutbox();
    this.screen.clear();
    if (!conversation) return;
    this.link = follow(conversation.id, {
      after: () => this.lastSeq,
      credentials: () => this.credentials(),
      isWatching: () => this.screen.isWatched(),
      onView: (view) => this.receive(view),
      onFailure: (error) => this.fail(error),
    });
  }

  adopt(conversation) {
    if (this.ended) return;
    this.switchTo(conversation);
    this.remember();
    this.screen.update();
  }

  remember() {
    const { id, token, seen } = this.conversation ?? {};
    this.slot.write(this.identity ? { owner: this.owner, id, seen } : id && { id, token, seen });
  }

  keepOutbox() {
    if (!this.ended) memory.outbox.write(this.outbox.length && { owner: this.owner, items: this.outbox });
  }

  // Messages only ever come from here, so each appears once and in order.
  receive({ messages, ...view }) {
    const fresh = messages.filter(({ seq }) => seq > this.lastSeq);
    const isHistory = this.view === EMPTY_VIEW && !this.outbox.length;
    this.messages.push(...fresh);
    [this.view, this.offline] = [view, false];
    this.outbox = this.outbox.filter((item) => !fresh.some(({ client_id }) => client_id === item.client_id));
    this.keepOutbox();
    this.screen.append(fresh, isHistory);
    this.markSeen();
    this.screen.update();
  }

  markSeen() {
    if (!this.conversation || !this.screen.isWatched() || this.conversation.seen >= this.lastSeq) return;
    const { id, seen } = this.conversation;
    this.conversation.seen = this.lastSeq;
    this.remember();
    if (!this.messages.some(({ seq, author }) => author === "staff" && seq > seen)) return;
    // If this is lost, the visitor only gets an e-mail of a reply that they have read.
    call(this.credentials(), `conversations/${id}/seen`, { seq: this.lastSeq }).catch(() => {});
  }

  fail({ status, message }) {
    if (this.ended) return;
    if (status === 401) {
      console.error(`Rejoinder: ${message}`);
      this.locked = true;
      this.switchTo(null);
      window.dispatchEvent(new Event("rejoinder:identity"));
    } else if (this.conversation && (status === 403 || status === 404)) {
      this.notice = words.erased;
      this.adopt(null);
    } else {
      this.offline = true;
    }
    this.screen.update();
  }

  // A customer may have written on another device.
  async findOwn() {
    if (!this.identity || this.locked) return;
    const known = this.conversation;
    const { id } = await call(this.credentials(), "customer/conversation");
    if (known === this.conversation && id !== known?.id) this.adopt(id && { id });
  }

  async start() {
    this.adopt(await call({ identity: this.identity }, "conversations", {}));
  }

  // A message and a button may both be waiting for it, and must get the same one.
  ensureStarted() {
    this.starting ??= (async () => {
      if (!this.conversation) await this.findOwn();
      if (!this.conversation) await this.start();
    })().finally(() => (this.starting = null));
    return this.starting;
  }

  send(text) {
    this.notice = "";
    this.outbox.push({ text, client_id: crypto.getRandomValues(new Uint32Array(4)).join("-") });
    this.keepOutbox();
    this.screen.update(true);
    this.flush();
  }

  // One at a time, to keep their order. A retry has the same client_id, so it is stored once.
  async flush() {
    if (this.flushing) return;
    this.flushing = true;
    for (let item; !this.ended && !this.locked && (item = this.outbox.find((each) => !each.stored)); ) {
      try {
        await this.post("messages", item);
        item.stored = true;
      } catch (error) {
        if (error.status === 400 || error.status === 413) this.giveBack(item);
        else this.fail(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.flushing = false;
  }

  giveBack(item) {
    this.outbox = this.outbox.filter((each) => each !== item);
    this.keepOutbox();
    this.screen.restore(item.text);
    this.tell(words.failed);
  }

  async post(action, body = {}) {
    await this.ensureStarted();
    const reply = await call(this.credentials(), `conversations/${this.conversation.id}/${action}`, body);
    this.link?.poll();
    return reply;
  }

  // For a button: unlike a message, it is not tried again.
  async attempt(work, wordsIfRefused = words.failed) {
    this.tell("");
    try {
      await work();
    } catch (error) {
      if (error.status === 401) this.fail(error);
      else this.tell(error.status === 400 ? wordsIfRefused : words.failed);
    }
  }

  async rate(seq, helpful) {
    const message = this.messages.find((each) => each.seq === seq);
    await this.post("feedback", { seq, helpful });
    message.helpful = helpful;
    this.screen.update();
  }

  async startAfresh() {
    // Or staff would answer a chat that nobody reads.
    const mustCancel = this.view.status === "waiting" && !this.view.has_email;
    const { status } = mustCancel ? await this.post("cancel") : this.view;
    if (status !== "human") await this.start();
  }

  tell(notice) {
    this.notice = notice;
    this.screen.update();
  }

  end() {
    this.ended = true;
    this.link?.stop();
    this.screen.clear();
  }
}
