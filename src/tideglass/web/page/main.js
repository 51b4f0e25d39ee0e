// The page's main loop: it tells the worker the time and the input, and acts on each reply.
import { listen, pollGamepads } from "./input.js";
import { forgetPictures, paint } from "./painter.js";
import { addSound, play, unlock } from "./speaker.js";
import { download, onOtherTabsWrites, readAll, write } from "./storage.js";

const LOADING_PATIENCE = 25000;
const SCRIPT_PATIENCE = 5000;
const LARGEST_FILE = 40_000_001;
const byId = (id) => document.getElementById(id);
const { body } = document;
const stage = byId("stage");
const site = {
  runtime: new URL(`${body.dataset.runtime}/`, location.href).href,
  cacheName: `tideglass ${new URL("./", location.href)} ${import.meta.url.split("/").at(-2)}`,
};
const newWorker = () => new Worker(new URL("worker.js", import.meta.url), { type: "module" });

let worker;
let events = [];
let size = [1, 1];
let sizeSent;
let waiting = true;
let lastFrame = 0;
let watchdog;
let scriptRuns = false;
let editor;
let onStarter;
let fault = "";

function send(...event) {
  if (event[0] === "opened" && event[1] === "brain") scriptRuns = true;
  events.push(event);
}

function fail(cause) {
  worker.terminate();
  clearTimeout(watchdog);
  waiting = true;
  play([[], null, true, 0]);
  byId("message").textContent = `The game stopped: ${cause}.`;
  byId("loading").hidden = byId("retry").hidden = false;
}

function expect(milliseconds, otherwise) {
  clearTimeout(watchdog);
  watchdog = setTimeout(otherwise, milliseconds);
}

function start() {
  const stored = readAll();
  const stalled = () => fail("loading is taking too long");
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let loaded = 0;
  worker?.terminate();
  forgetPictures();
  worker = newWorker();
  worker.onerror = () => fail("part of it could not be downloaded");
  worker.onmessage = ({ data }) => {
    if (data.reply) receive(data.reply, data.work);
    else if (data.samples) addSound(...data.samples);
    else if (data.failed) fail(data.failed);
    else if (data.ready) begin(data.compiled);
    else if (data.loaded) {
      loaded += data.loaded;
      byId("progress").value = (0.9 * loaded) / body.dataset.bytes;
      if (!byId("loading").hidden) expect(LOADING_PATIENCE, stalled);
    } else if (!fault) {
      byId("output").textContent = `${byId("output").textContent}${data.printed}\n`.slice(-2000);
      byId("output").scrollTop = byId("output").scrollHeight;
    }
  };
  worker.postMessage(["start", site, { stored: stored ?? {}, calm, size }]);
  if (!stored) send("unstorable");
  byId("loading").hidden = false;
  expect(LOADING_PATIENCE, stalled);
}

function begin(compiled) {
  clearTimeout(watchdog);
  events = events.filter(([kind]) => !["key", "button", "pointer"].includes(kind));
  [waiting, scriptRuns, sizeSent, lastFrame] = [false, false, null, performance.now()];
  askForFrame(lastFrame);
  // Neither of these is needed to play, so neither may fail aloud or compete with the first frames.
  setTimeout(() => {
    navigator.serviceWorker?.register("offline.js").catch(() => {});
    if (!compiled && window.caches) newWorker().postMessage(["compile", site]);
  }, 500);
}

function restartAfterHang() {
  play([[], null, true, 0]);
  start();
  send(
    "interrupt",
    "Your script never finished, so the game was restarted. Look for endless work.",
  );
}

function askForFrame(now) {
  if (waiting) return;
  waiting = true;
  if (sizeSent !== size) send("resize", ...size);
  sizeSent = size;
  worker.postMessage(["frame", Math.max(now - lastFrame, 0) / 1000, events]);
  const opensReplay = events.some(([, kind]) => kind === "replay");
  if (scriptRuns && !opensReplay) expect(SCRIPT_PATIENCE, restartAfterHang);
  [events, lastFrame] = [[], now];
}

function receive(json, work) {
  const began = performance.now();
  const reply = JSON.parse(json);
  clearTimeout(watchdog);
  waiting = false;
  if (reply.drawing) paint(reply.drawing, sizeSent);
  play(reply.sound);
  if (!reply.store.every(([name, text]) => write(name, text))) send("unstorable");
  if (reply.download) download(...reply.download);
  if (reply.starter) onStarter(reply.starter);
  show(reply);
  if (document.hidden && events.length) askForFrame(performance.now());
  dispatchEvent(
    new CustomEvent("tideglass-frame", { detail: { python: work, page: performance.now() - began } }),
  );
}

function show({ status, fault: latest, opened }) {
  const { notice, ...facts } = status;
  for (const [name, value] of Object.entries(facts)) {
    if (body.dataset[name] === String(value)) continue;
    body.dataset[name] = value;
    if (name === "muted") byId("mute").ariaPressed = String(value);
    if (name === "game" && !byId("editor").hidden) editor?.show();
  }
  if (!byId("loading").hidden) byId("loading").hidden = true;
  if (byId("spoken").textContent !== notice) byId("spoken").textContent = notice;
  if (latest !== fault || opened) {
    fault = latest;
    if (!fault) return; // the editor keeps it in view until the next Run
    Object.assign(byId("output"), { textContent: fault, className: "fault" });
    editor?.point(fault);
  }
}

async function toggleEditor(open = byId("editor").hidden, kind = undefined) {
  byId("editor").hidden = !open;
  byId("edit").ariaPressed = String(body.classList.toggle("editing", open));
  stage.focus();
  if (!open) return;
  const starter = (wanted) =>
    new Promise((resolve) => {
      onStarter = resolve;
      send("starter", wanted);
    });
  try {
    const { createEditor } = await import("./editor.js");
    editor ??= createEditor({ send, starter });
    await editor.show(kind);
  } catch {
    byId("output").textContent =
      "The editor could not be downloaded. Reload the page to try again.";
  }
}

async function openFile(file) {
  const text = await file.slice(0, LARGEST_FILE).text();
  stage.focus();
  if (/\.py$/i.test(file.name)) {
    // Code is shown, and waits for Run.
    await toggleEditor(true, "brain");
    editor?.replace(text);
  } else {
    send("opened", /\.tideglass$/i.test(file.name) ? "replay" : "maze", file.name, text);
  }
}

function interrupt() {
  send("interrupt", "");
  askForFrame(performance.now());
}

function tick(now) {
  requestAnimationFrame(tick);
  pollGamepads(send);
  const box = stage.getBoundingClientRect();
  const pixels = [box.width, box.height].map((side) =>
    Math.max(Math.round(side * devicePixelRatio), 1),
  );
  if (String(pixels) !== String(size)) size = pixels;
  askForFrame(now);
}

listen(send, stage);
for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, unlock, true);
addEventListener("blur", interrupt);
document.addEventListener("visibilitychange", () => document.hidden && interrupt());
onOtherTabsWrites((name, text) => {
  send("stored", name, text);
  if (document.hidden) askForFrame(performance.now());
});
byId("edit").onclick = () => toggleEditor();
byId("open").onclick = () => byId("file").click();
byId("file").onchange = async ({ target }) => {
  if (target.files[0]) await openFile(target.files[0]);
  target.value = "";
};
start();
requestAnimationFrame(tick);
