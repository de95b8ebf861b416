// The box that tries a question, and the upload form.
import { api } from "./console.js";

/** Runs `work` in place of submitting, with the form's button disabled meanwhile. */
function onSubmit(form, work, showError) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = form.querySelector("button");
    button.disabled = true;
    await work().catch((error) => showError(error.message));
    button.disabled = false;
  });
}

const trial = document.getElementById("try");
if (trial) {
  const tried = document.getElementById("tried");
  onSubmit(
    trial,
    async () => (tried.innerHTML = await api(trial.action, new URLSearchParams(new FormData(trial)))),
    (text) => tried.replaceChildren(Object.assign(document.createElement("p"), { className: "notice danger", textContent: text })),
  );
}

const upload = document.getElementById("upload");
if (upload) {
  const { file, kind, source } = upload.elements;
  const alert = upload.querySelector("[role=alert]");
  const showSource = () => (document.getElementById("replaces").hidden = kind.value !== "faq");
  kind.addEventListener("change", showSource);
  showSource();
  // A file with a known name is most likely that source's next version.
  file.addEventListener("change", () => {
    source.value = [...source.options].find((option) => option.dataset.name === file.files[0]?.name)?.value ?? "";
  });
  onSubmit(
    upload,
    async () => {
      const [chosen] = file.files;
      alert.hidden = true;
      if (chosen.size > Number(upload.dataset.limit)) throw new Error(upload.dataset.tooLarge);
      const query = new URLSearchParams({ kind: kind.value, name: chosen.name, source: source.value });
      location.assign((await api(`/console/knowledge/uploads?${query}`, chosen)).preview);
    },
    (text) => Object.assign(alert, { textContent: text, hidden: false }),
  );
}
