// Joins the parts of the page, and runs its loop.
import { ask, offerToCopy, say } from "./dialog.js";
import { byId, download, zoom } from "./dom.js";
import { listen, pollGamepads } from "./input.js";
import { askForFrame, send, start } from "./python.js";
import { showStatus } from "./status.js";
import * as storage from "./storage.js";
import * as workshop from "./workshop.js";

const LARGEST_FILE = 40_000_001;
const BROUGHT = "#earlier=";
const COURSE = /^#course(?:=(\w+))?$/;
const WATCH = /^#watch=((?:[\w.-]+\/)*[\w.-]+\.tideglass)$/;
const PROGRESS = /^(lesson|course)\//;
const UNSAVED = "This browser's storage is full or blocked, so new scores and shores will be lost.";
const WHOLE_GAME = "This link holds the whole game. Whoever opens it can watch it, or race it.";
let box = byId("stage").getBoundingClientRect();
let points = zoom();
let toldUnsaved = false;
let refused = "";

function size() {
  const sides = [box.width, box.height].map((side) => Math.round(side * devicePixelRatio));
  return [...sides.map((side) => Math.max(side, 1)), devicePixelRatio * points];
}

const calls = {
  ...workshop.calls,
  say,
  status: showStatus,
  link(name, fragment, words) {
    const link = `${location.href.split("#")[0]}#${fragment}`;
    if (words) offerToCopy("Whoever opens the link can race your run.", `${words} ${link}`);
    else if (fragment.startsWith("replay=")) offerToCopy(WHOLE_GAME, link);
    else offerToCopy(`This link holds all of ${name}. Whoever opens it gets a copy.`, link);
  },
  linkRead: dropFragment,
  unsaved() {
    if (!toldUnsaved) send("notice", UNSAVED);
    toldUnsaved = true;
  },
  Download: download,
  Copy: (text) => offerToCopy("Copy this, and paste it wherever you like.", text),
  ToggleFullscreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen?.().catch(() => {});
  },
};

function interrupt() {
  send("interrupt");
  askForFrame();
}

async function openFile(file) {
  if (!file) return;
  byId("stage").focus();
  try {
    send("open", file.name, await file.slice(0, LARGEST_FILE).text());
  } catch {
    say(`${file.name} could not be read.`);
  }
}

// A touch screen has no Ctrl+V, so it is given somewhere to paste.
async function offerToOpen() {
  interrupt();
  byId("pasted").value = "";
  if (!document.body.classList.contains("touch")) byId("file").click();
  else if (await ask("opener")) send("paste", byId("pasted").value.slice(0, LARGEST_FILE));
}

function takeDropped(event) {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
  openFile(event.dataTransfer.files[0]);
}

function takePasted({ target, clipboardData }) {
  const text = clipboardData.getData("text").slice(0, LARGEST_FILE);
  if (text && !target.closest?.("#workshop, dialog")) send("paste", text);
}

// Only forward.html, on this same computer, may bring things that are kept without asking.
function takeEarlier(text) {
  const from = document.referrer && new URL(document.referrer).hostname;
  if (![location.hostname, "localhost", "[::1]"].includes(from)) return;
  const texts = new URLSearchParams(text);
  storage.write(...[...texts].map(([name, value]) => [`earlier/${name}`, value]));
  if (texts.has("profile.json")) {
    send("opened", "profile", "release 1.0's profile", texts.get("profile.json"));
  }
}

// A replay that lies on this same site, as a tournament's do.
async function watch(path) {
  const response = await fetch(path).catch(() => undefined);
  const name = path.split("/").pop();
  if (response?.ok) send("opened", "replay", name, (await response.text()).slice(0, LARGEST_FILE));
  else say(`${name} could not be fetched.`);
}

function followLink() {
  const { hash } = location;
  if (hash.startsWith(BROUGHT)) {
    takeEarlier(hash.slice(BROUGHT.length));
    dropFragment(hash.slice(1));
  } else if (COURSE.test(hash)) {
    workshop.openCourse(hash.match(COURSE)[1]);
    dropFragment(hash.slice(1));
  } else if (WATCH.test(hash)) watch(hash.match(WATCH)[1]);
  else if (hash) send("link", hash.slice(1));
}

// Or each reload would open the link again. Until it has been read, a reload must.
function dropFragment(fragment) {
  if (location.hash === `#${fragment}`) history.replaceState(null, "", location.href.split("#")[0]);
}

// An iPhone lays its keyboard over the page, instead of making the page shorter.
function fitAboveKeyboard() {
  const { height, scale } = visualViewport;
  document.body.style.maxHeight = `${Math.ceil(height * scale)}px`;
  if (scale === 1) scrollTo(0, 0);
}

function tick(now) {
  requestAnimationFrame(tick);
  pollGamepads();
  askForFrame(now);
}

new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width && contentRect.height) [box, points] = [contentRect, zoom()];
}).observe(byId("stage"));
visualViewport.addEventListener("resize", fitAboveKeyboard);
for (const type of ["blur", "orientationchange"]) addEventListener(type, interrupt);
screen.orientation?.addEventListener("change", interrupt);
document.addEventListener("visibilitychange", () => document.hidden && interrupt());
addEventListener("hashchange", followLink);
storage.onChange((name, text, foreign) => {
  if (refused !== String([...storage.unsaved])) send("refused", ...storage.unsaved);
  refused = String([...storage.unsaved]);
  // Python knows of its own changes, but needs the page's too, for a backup.
  if (!foreign && !PROGRESS.test(name)) return;
  send("stored", name, text);
  if (document.hidden) askForFrame();
});
for (const opener of document.querySelectorAll("[data-opens]")) opener.onclick = offerToOpen;
byId("browse").onclick = () => byId("file").click();
byId("file").onchange = async ({ target }) => {
  await openFile(target.files[0]);
  target.value = "";
};
for (const type of ["dragover", "drop"]) addEventListener(type, takeDropped, true);
addEventListener("paste", takePasted);

listen();
followLink();
start({ calls, size });
requestAnimationFrame(tick);
