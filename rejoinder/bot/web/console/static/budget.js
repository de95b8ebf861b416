// Keeps the number field, the line on the curve and the outlook in step, and follows a fit.
import { api, showTimes, toast } from "./console.js";

const STEPS = { ArrowUp: 0.5, ArrowRight: 0.5, ArrowDown: -0.5, ArrowLeft: -0.5, PageUp: 2, PageDown: -2 };
const byId = (id) => document.getElementById(id);
const field = byId("percent");
const curve = byId("curve"); // It outlasts the slider in it, which each fit replaces.
let timer;

const down = (share) => `${100 - 100 * Math.min(share / byId("slider").dataset.top, 1)}%`;

function draw() {
  const slider = byId("slider");
  if (!slider || !field.validity.valid) return;
  slider.ariaValueNow = field.value;
  slider.ariaValueText = `${field.value}%`;
  for (const end of ["y1", "y2"]) slider.querySelector(".level").setAttribute(end, down(field.value / 100));
  const { coverage, wrong } = byId("outlook").firstElementChild.dataset;
  const ring = slider.querySelector(".chosen");
  ring.setAttribute("visibility", coverage ? "visible" : "hidden");
  ring.setAttribute("cx", `${100 * (coverage ?? 0)}%`);
  ring.setAttribute("cy", down(wrong ?? 0));
}

function changed() {
  draw();
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const percent = field.value;
    if (!field.validity.valid) return;
    try {
      const outlook = await api(`/console/budget/outlook?${new URLSearchParams({ percent })}`);
      if (percent === field.value) byId("outlook").innerHTML = outlook;
      draw();
    } catch (error) {
      toast(error.message, "danger");
    }
  }, 150);
}

function choose(percent) {
  field.value = Math.min(Math.max(Math.round(percent * 10) / 10, field.min), field.max);
  changed();
}

function point(event) {
  const slider = event.target.closest("#slider");
  if (!slider || event.buttons !== 1) return;
  slider.setPointerCapture(event.pointerId);
  const { bottom, height } = slider.querySelector("svg").getBoundingClientRect();
  choose(100 * slider.dataset.top * Math.min((bottom - event.clientY) / height, 1));
}

field.addEventListener("input", changed);
curve.addEventListener("pointerdown", point);
curve.addEventListener("pointermove", (event) => event.target.hasPointerCapture(event.pointerId) && point(event));
curve.addEventListener("keydown", (event) => {
  const step = { ...STEPS, Home: -100, End: 100 }[event.key];
  if (event.target.id !== "slider" || !step) return;
  event.preventDefault();
  choose(Number(field.value) + step);
});

async function follow() {
  const { working, done, stamp } = await api("/console/budget/state");
  if (stamp !== byId("standing").dataset.stamp) {
    const page = new DOMParser().parseFromString(await api("/console/budget"), "text/html");
    const wasOnCurve = document.activeElement.id === "slider";
    byId("standing").dataset.stamp = page.getElementById("standing").dataset.stamp;
    for (const id of ["standing", "curve"]) byId(id).replaceChildren(...page.getElementById(id).childNodes);
    if (wasOnCurve) byId("slider")?.focus();
    showTimes();
    changed();
  }
  document.querySelector("progress")?.setAttribute("value", done);
  return working;
}

async function keepFollowing() {
  const working = await follow().catch(() => false); // The server may be restarting.
  setTimeout(keepFollowing, working ? 500 : 3000);
}

draw();
keepFollowing();
