// The page's end of the worker: it starts Python, asks it for frames, and restarts it if it hangs.
import { byId } from "./dom.js";
import { paint } from "./renderer.js";
import { hush, play } from "./speaker.js";
import * as storage from "./storage.js";

const LOADING_SECONDS = 15;
const SCRIPT_SECONDS = 6;
const LONG_WORK_SECONDS = 60;
const IDLE_MILLISECONDS = 90;
const SETTLING_MILLISECONDS = 1500;
const HANDS = ["key", "button", "pointer", "gamepad"];
const SLOW = "This is slow, but it is still loading…";
const HUNG = "Your code never finished, so the game was restarted. Look for endless work in it.";
const TOO_DEEP = "this recursion is too deep for a browser, so the game was restarted; use a loop";
const { runtime, bytes } = document.body.dataset;
const site = {
  runtime: new URL(`${runtime}/`, location.href).href,
  cacheName: `tideglass ${new URL("./", location.href)} ${import.meta.url.split("/").at(-2)}`,
};
const newWorker = () => new Worker(new URL("worker.js", import.meta.url), { type: "module" });

let page;
let worker;
let watchdog;
let events = [];
let sizeSent;
let lastFrame = 0;
let [waiting, idle, scripted, inCourse] = [true, false, false, false];

export const send = (...event) => events.push(event);

// Seconds are counted one by one, so that the time for which a tab slept counts for nothing.
function expect(seconds, otherwise) {
  let left = seconds;
  clearInterval(watchdog);
  watchdog = setInterval(() => --left || otherwise(), 1000);
}

function stop() {
  worker?.terminate();
  clearInterval(watchdog);
  waiting = true;
  hush();
  byId("loading").hidden = false;
}

function fail(cause) {
  stop();
  byId("message").textContent = `The game stopped: ${cause}.`;
  byId("loading").className = "failed";
}

// A busy machine or a poor line may get there in the end, so the page goes on waiting.
function saySlow() {
  byId("message").textContent = SLOW;
  byId("loading").className = "slow";
}

// `given.calls` has a function for each thing that Python may ask, and `given.size()` is the stage's.
// WebKit, on rare occasions, traps in Pyodide's own start-up, so that is given a second try.
export function start(given = page, mayRetry = true) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const touch = matchMedia("(pointer: coarse)").matches;
  let loaded = 0;
  stop();
  page = given;
  byId("message").textContent = "Loading…";
  byId("loading").className = "";
  worker = newWorker();
  worker.onerror = () => fail("part of it could not be downloaded");
  worker.onmessage = ({ data }) => {
    if (data.reply) receive(data);
    else if (data.busy) expect(LONG_WORK_SECONDS, () => restart(HUNG));
    else if (data.usersLine) restartAfterCrash(data);
    else if (data.trapped && mayRetry && !sizeSent) start(page, false);
    else if (data.failed) fail(data.failed);
    else if (data.ready) begin(data.precompiled);
    else if (!sizeSent) {
      loaded += data.loaded;
      byId("progress").value = (0.9 * loaded) / bytes;
      expect(LOADING_SECONDS, saySlow);
    }
  };
  [sizeSent, scripted] = [null, storage.read("in-play/brain") !== null];
  const [stored, earlier] = [storage.readAll(), storage.readEarlier()];
  worker.postMessage(["start", site, { stored, earlier, calm, touch, size: page.size() }]);
  expect(LOADING_SECONDS, saySlow);
}

function begin(precompiled) {
  clearInterval(watchdog);
  document.body.dataset.precompiled = precompiled;
  events = events.filter(([kind]) => !HANDS.includes(kind));
  [waiting, lastFrame] = [false, performance.now()];
  askForFrame(lastFrame);
  // Neither of these is needed to play, so neither may fail aloud or compete with the first frames.
  setTimeout(async () => {
    await keepOffline().catch(() => {});
    if (!precompiled && window.caches) newWorker().postMessage(["precompile", site]);
  }, SETTLING_MILLISECONDS);
}

// Once Python comes through the service worker, the browser keeps its machine code for next time.
async function keepOffline() {
  const workers = navigator.serviceWorker;
  const { installing } = await workers.register("offline.js");
  while (installing && !["activated", "redundant"].includes(installing.state))
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
}

function restart(why) {
  if (!inCourse) storage.write(["in-play/brain", null]);
  events = [];
  start();
  send("notice", why);
  page.calls.restarted(why);
}

function restartAfterCrash({ failed, usersLine }) {
  const overflowed = /call stack|recursion/i.test(failed);
  restart(`${usersLine}: ${overflowed ? TOO_DEEP : `Python stopped here (${failed})`}`);
}

export function askForFrame(now = performance.now()) {
  if (waiting) return;
  const size = page.size();
  if (String(size) !== String(sizeSent)) events.unshift(["resize", ...size]);
  if (idle && !events.length && now - lastFrame < IDLE_MILLISECONDS) return;
  const has = (...kinds) => events.some(([kind]) => kinds.includes(kind));
  scripted ||= has("run", "check");
  inCourse = has("mark", "demonstrate") || document.body.dataset.screen === "SlideShow";
  worker.postMessage(["frame", Math.max(now - lastFrame, 0) / 1000, events, scripted || inCourse]);
  // Checking a long replay is slow, but runs nobody's code.
  if (inCourse) expect(LONG_WORK_SECONDS, () => restart(HUNG));
  else if (scripted && !has("open", "link")) expect(SCRIPT_SECONDS, () => restart(HUNG));
  [waiting, events, sizeSent, lastFrame] = [true, [], size, now];
}

function receive({ reply: json, bulk, work }) {
  const began = performance.now();
  const reply = JSON.parse(json);
  clearInterval(watchdog);
  [waiting, idle] = [false, reply.idle];
  if (reply.store.length && !storage.write(...reply.store)) page.calls.unsaved();
  play(reply.sound, bulk);
  for (const [name, ...values] of reply.calls) page.calls[name](...values);
  if (reply.drawing) paint(reply.drawing, bulk, sizeSent);
  if (!byId("loading").hidden) byId("loading").hidden = true;
  if (document.hidden && events.length) askForFrame();
  const detail = { python: work, page: performance.now() - began };
  // The app pauses after a stall, but a frame that was slow through our own work is no stall.
  lastFrame += Math.max(detail.python + detail.page - IDLE_MILLISECONDS, 0);
  dispatchEvent(new CustomEvent("tideglass-frame", { detail }));
}
