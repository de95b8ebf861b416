// What holds the panel: a launcher and a dialog on a site, or the whole window with `data-page`.

const phone = matchMedia("(max-width: 480px), (max-height: 480px)");

function createFrame(current, onOpen) {
  const isPage = "page" in script.dataset;
  const panel = createPanel(current, !isPage && iconButton("tool", "close", words.close, close));
  const box = h(isPage ? "main.panel" : "dialog.panel", { "aria-label": config.title }, ...panel.parts);
  const badge = h("span.badge", { "aria-hidden": "true" });
  const news = h("span.unseen", { id: "news", role: "status" });
  const launcher = iconButton("launcher", "chat", words.open, () => (box.open ? close() : open()));
  launcher.append(icon("close"), badge);
  launcher.setAttribute("aria-describedby", "news");
  const root = h(`div.root.${config.position}`, { lang: config.language, dir: config.direction });
  root.append(...(isPage ? [] : [launcher, news]), box);
  root.style.setProperty("--brand", config.colour);
  root.style.setProperty("--on-brand", config.textColour);

  const host = h("rejoinder-chat");
  const shadow = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet(); // Unlike a style element, it needs nothing from the page's policy.
  sheet.replaceSync(config.css);
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(root);

  const isOpen = () => isPage || box.open;

  function open() {
    // Where it fills the screen it is modal, so that focus and screen readers stay inside.
    if (!isOpen()) phone.matches ? box.showModal() : box.show();
    if (!matchMedia("(pointer: coarse)").matches) panel.composer.input.focus();
    onOpen();
    update(true);
  }

  function close() {
    if (!box.open) return;
    box.close(); // This returns the focus to where it was.
    update();
  }

  function update(toEnd) {
    const { unread } = current();
    const label = isOpen() ? words.close : words.open;
    panel.update(toEnd);
    setText(badge, unread ? String(unread) : "");
    setText(news, unread && !isOpen() ? fill(words.unread, { count: unread }) : "");
    launcher.title = label;
    launcher.setAttribute("aria-label", label);
    launcher.setAttribute("aria-expanded", isOpen());
  }

  // A phone's keyboard covers the page without resizing it.
  function fitViewport() {
    const { height, offsetTop, scale } = visualViewport;
    if (Math.abs(scale - 1) > 0.01) return; // Zooming must still magnify.
    root.style.setProperty("--height", `${height}px`);
    root.style.setProperty("--top", `${offsetTop}px`);
  }

  box.onclose = () => update();
  root.addEventListener("keydown", (event) => event.key === "Escape" && !isComposing(event) && close());
  // The page cannot tell that these come from a text box, and would take them for its shortcuts.
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, (event) => event.stopPropagation());
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fitViewport);

  function mount() {
    document.body.append(host);
    // In the top layer, no transform, overflow or z-index of the page can move or cover it.
    root.popover = "manual";
    root.showPopover?.();
    fitViewport();
    if (isPage) open();
  }

  return { ...panel, mount, open, close, update, isWatched: () => isOpen() && !document.hidden };
}
