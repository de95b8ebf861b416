// Holds the socket, on every page: that marks the agent as online, and brings the waiting count and alerts.
// Other scripts hear "inbox:changed" (the conversations, or none for all) and "inbox:link" (up, down or signed-out).
import { api } from "./console.js";

const SILENCE_MS = 45000; // The server speaks at least every 20 seconds.
const TITLES = {
  handoff: "A customer is waiting for a person",
  message: "A customer wrote to you",
  transfer: "A conversation was transferred to you",
};
const OPTED_IN = `alerts:${document.body.dataset.staff}`;
const title = document.title;
let socket, timer, waiting, audio;
let failures = 0;

export const alertsOn = () => localStorage.getItem(OPTED_IN) === "on";

/** Call it from a click, without which browsers allow neither. Gives whether notifications are allowed. */
export async function setAlerts(on) {
  localStorage.setItem(OPTED_IN, on ? "on" : "off");
  if (on) chime();
  return on && (await window.Notification?.requestPermission()) === "granted";
}

function announce(name, detail) {
  document.dispatchEvent(new CustomEvent(`inbox:${name}`, { detail }));
}

function connect() {
  let isFirst = true;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/console/inbox/live`);
  socket.onclose = retry;
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    // A new socket has nothing to compare with, but this page has.
    if (isFirst && news.waiting > waiting) news.alerts.push({ kind: "handoff" });
    [isFirst, failures, waiting] = [false, 0, news.waiting];
    later(retry, SILENCE_MS);
    Object.assign(document.getElementById("waiting-count"), { textContent: waiting, hidden: !waiting });
    document.title = waiting ? `(${waiting}) ${title}` : title;
    announce("link", "up");
    announce("changed", news.changed);
    if (alertsOn()) news.alerts.slice(0, 3).forEach(alertTo);
  };
  later(retry, SILENCE_MS);
}

function retry() {
  socket.onclose = socket.onmessage = null;
  socket.close();
  later(connect, Math.min(10000, 250 * 2 ** failures++) * (1 + Math.random()));
  // A refused socket does not say why.
  api("/console/inbox?part=conversation").catch(({ status }) => status === 401 && announce("link", "signed-out"));
  if (failures > 1) announce("link", "down");
}

function later(action, milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}

function alertTo({ kind, conversation }) {
  const address = conversation ? `/console/conversations/${conversation}` : "/console/inbox";
  if (document.hasFocus() && conversation && location.pathname === address) return;
  chime();
  if (document.hasFocus() || window.Notification?.permission !== "granted") return;
  // The tag makes one notification of what several tabs raise.
  new Notification(TITLES[kind], { tag: address, silent: true }).onclick = () => {
    window.focus();
    location.assign(address);
  };
}

function chime() {
  // Until someone has clicked in this tab it cannot sound, and notes would pile up. Another tab may.
  if (!navigator.userActivation.hasBeenActive || Date.now() - localStorage.getItem("chimed") < 2000) return;
  localStorage.setItem("chimed", Date.now());
  audio ??= new AudioContext();
  [660, 880].forEach((frequency, at) => {
    const start = audio.currentTime + at * 0.12;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.08, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  });
}

function connectIfDown() {
  if (socket.readyState > WebSocket.OPEN) connect();
}

addEventListener("online", connectIfDown);
document.addEventListener("visibilitychange", connectIfDown);
connect();
