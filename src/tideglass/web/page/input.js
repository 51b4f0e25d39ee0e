// Passes keys, fingers and gamepads on to the app, which decides what they mean.
import { byId, zoom } from "./dom.js";
import { send } from "./python.js";
import { isLocked, unlock } from "./speaker.js";

const OWN_PAD = -1;
const BROWSERS_KEYS = /^(Tab|F[2-9]|F1\d)$/;
const DEAD_CENTRE = 0.12; // its radius, as a share of the pad's width
const NOTCH_PIXELS = 40;
const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 30;
const SILENT = "Press a key or touch the screen for sound.";
const gamepadsSeen = new Map();
let soundChecked = false;

// Ctrl or Cmd with Z or Y is the painter's. As in keys.py, a letter that is not Latin goes by position.
function undoesPaint({ key, code }) {
  const name = /^[ -~]$/.test(key) ? key : code;
  return document.body.dataset.screen === "ShoreEditor" && /^(Key)?[ZY]$/i.test(name);
}

function listenToKeys() {
  const held = new Set();
  const release = (code) => held.delete(code) && send("key", code, false);
  // A Mac does not tell of a key that is let go while Cmd is down.
  const releaseForCommand = ({ key }) => key === "Meta" && held.forEach(release);
  addEventListener("keydown", (event) => {
    const { code, key, target } = event;
    releaseForCommand(event);
    const command = event.ctrlKey || event.metaKey;
    const browsers = (command && !undoesPaint(event)) || event.altKey || BROWSERS_KEYS.test(code);
    const presses = target.closest?.("button, a") && ["Space", "Enter"].includes(code);
    if (browsers || presses || target.closest?.("#workshop, dialog, #prose:focus-visible")) return;
    event.preventDefault();
    if (event.repeat) return;
    held.add(code);
    send("key", code, true, key?.length === 1 ? key.trim() : "", command, event.shiftKey);
  });
  addEventListener("keyup", (event) => releaseForCommand(event) || release(event.code));
}

// Calls back as a finger or the mouse goes down on an element, moves anywhere, and lifts.
function track(element, onChange) {
  const down = new Set();
  element.addEventListener("pointerdown", (event) => {
    if (event.button || event.target.closest("#tools button, #prose, a")) return;
    down.add(event.pointerId);
    event.stopPropagation();
    onChange("down", event);
  });
  for (const phase of ["move", "up", "cancel"]) {
    addEventListener(`pointer${phase}`, (event) => {
      if (down.has(event.pointerId)) onChange(phase, event);
      if (phase !== "move") down.delete(event.pointerId);
    });
  }
}

function wayOf(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}

// A trackpad's many small movements add up to a notch. With Ctrl, the wheel zooms the page.
function listenToWheel() {
  let [across, down] = [0, 0];
  byId("stage").addEventListener("wheel", (event) => {
    const { deltaX, deltaY, deltaMode } = event;
    if (event.ctrlKey) return;
    event.preventDefault();
    across += deltaX + (event.shiftKey ? deltaY : 0);
    down += event.shiftKey ? 0 : deltaY;
    if (!deltaMode && Math.hypot(across, down) < NOTCH_PIXELS) return;
    send("button", `wheel ${wayOf(across, down)}`, true);
    [across, down] = [0, 0];
  });
}

// The side of the pad's centre counts, so a thumb can slide round without falling into a gap.
function wayOnPad({ clientX, clientY }) {
  const { x, y, width, height } = byId("pad").getBoundingClientRect();
  const [across, down] = [clientX - x - width / 2, clientY - y - height / 2];
  return Math.hypot(across, down) < DEAD_CENTRE * width ? null : wayOf(across, down);
}

function listenToPad() {
  const fingers = new Map();
  track(byId("pad"), (phase, event) => {
    if (phase === "down" || phase === "move") fingers.set(event.pointerId, wayOnPad(event));
    else fingers.delete(event.pointerId);
    for (const { classList, dataset } of byId("pad").children) {
      const down = [...fingers.values()].includes(dataset.way);
      if (down === classList.contains("pressed")) continue;
      classList.toggle("pressed", down);
      send("button", dataset.way, down, OWN_PAD);
    }
  });
}

// A browser makes no click of a finger while another is down, so these buttons do it themselves.
function listenToTools() {
  byId("tools").addEventListener("touchend", (event) => {
    const tool = event.target.closest("button");
    const { clientX, clientY } = event.changedTouches[0];
    if (event.cancelable) event.preventDefault();
    if (tool?.contains(document.elementFromPoint(clientX, clientY))) tool.click();
  });
  byId("mute").onclick = () => {
    for (const down of [true, false]) send("button", "mute", down, OWN_PAD);
    byId("stage").focus();
  };
}

const partAt = ({ x, y }) =>
  document.elementFromPoint(x, y)?.closest("dialog, #workshop, #stage, #pad, #tools");

// The second half of a double tap must not press what the first has brought under it. The app sees
// to this between its own screens, but knows nothing of the page's parts.
function ignoreStrayTaps() {
  let first;
  let lifted;
  let isStray = false;
  const press = ({ x, y, timeStamp }) => {
    const isSoon = first && timeStamp - lifted < DOUBLE_TAP_MILLISECONDS;
    const isDouble = isSoon && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PIXELS;
    isStray = isDouble && partAt(first) !== first.part;
    first = { x, y, part: partAt({ x, y }) };
  };
  const lift = ({ timeStamp }) => {
    lifted = timeStamp;
  };
  const ignore = (event) => {
    const isFromKey = event.type === "click" && !event.detail;
    if (!isStray || isFromKey) return;
    if (event.cancelable) event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  for (const type of ["pointerdown", "touchend", "click"]) addEventListener(type, ignore, true);
}

export function listen() {
  const [game, stage] = [byId("game"), byId("stage")];
  ignoreStrayTaps();
  listenToKeys();
  listenToWheel();
  listenToPad();
  listenToTools();
  track(game, (phase, { clientX, clientY, pointerId, pointerType }) => {
    const { x, y } = stage.getBoundingClientRect();
    if (phase === "down") stage.focus();
    const place = [clientX - x, clientY - y].map((pixels) => pixels / zoom());
    send("pointer", phase, ...place, pointerId, pointerType === "mouse");
  });
  // Or the lift of a finger would click whatever its tap has just brought under it.
  for (const surface of [stage, byId("pad")]) {
    surface.addEventListener("touchend", (event) => {
      if (event.cancelable && !event.target.closest("a")) event.preventDefault();
    });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  // Safari zooms on a pinch whatever the style sheet says.
  game.addEventListener("gesturestart", (event) => event.preventDefault());
  const showPad = () => document.body.classList.add("touch");
  if (matchMedia("(pointer: coarse)").matches) showPad();
  addEventListener("touchend", showPad);
  for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, unlock, true);
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    gamepadsSeen.delete(gamepad.index);
    send("unplugged", gamepad.index);
  });
}

function gamepads() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    return []; // a host's policy may forbid them
  }
}

export function pollGamepads() {
  for (const { index, mapping, buttons, axes } of gamepads()) {
    const state = [buttons.map((each) => each.pressed), axes.map((at) => Math.round(at * 20) / 20)];
    if (gamepadsSeen.get(index) === String(state)) continue;
    gamepadsSeen.set(index, String(state));
    send("gamepad", index, mapping === "standard", ...state);
    if (!state[0].includes(true)) continue;
    unlock();
    if (!soundChecked) setTimeout(() => isLocked() && send("notice", SILENT), 1000);
    soundChecked = true;
  }
}
