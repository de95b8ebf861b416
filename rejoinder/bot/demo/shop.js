for (const button of document.querySelectorAll("[data-ask]")) {
  button.addEventListener("click", () => window.Rejoinder.ask(button.textContent));
}
