// Passes keys, fingers and gamepads on to the app, which decides what they mean.
const STANDARD_BUTTONS = {
  0: "a",
  1: "b",
  2: "x",
  3: "y",
  4: "left shoulder",
  5: "right shoulder",
  8: "select",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const lastSeen = new Map();

function listenToKeys(send) {
  const pass = (event) => {
    const down = event.type === "keydown";
    const onControl =
      event.target.closest?.("button, a") && ["Space", "Enter"].includes(event.code);
    const browsers =
      event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F[2-9]|F1\d)$/.test(event.code);
    if (down && (browsers || onControl || event.target.closest?.("#editor"))) return;
    if (down) event.preventDefault();
    if (!event.repeat)
      send("key", event.code, down, event.key?.length === 1 ? event.key.trim() : "");
  };
  addEventListener("keydown", pass);
  addEventListener("keyup", pass);
}

// Calls back as a finger or the mouse goes down on an element, moves anywhere, and lifts.
function track(element, onChange) {
  const down = new Set();
  element.addEventListener("pointerdown", (event) => {
    if (event.button || event.target.closest("nav, a")) return;
    down.add(event.pointerId);
    event.stopPropagation();
    onChange("down", event);
  });
  for (const [type, phase] of Object.entries({
    pointermove: "move",
    pointerup: "up",
    pointercancel: "up",
  })) {
    addEventListener(type, (event) => {
      if (down.has(event.pointerId)) onChange(phase, event);
      if (phase === "up") down.delete(event.pointerId);
    });
  }
}

function listenToPad(send) {
  const pad = document.getElementById("pad");
  const held = new Map();
  // A click would leave the focus on a button, where Space would press it again.
  pad.addEventListener("mousedown", (event) => event.preventDefault());
  // The nearest button counts, so a thumb can slide round without falling into a gap.
  const nearest = ({ clientX, clientY }) => {
    const gap = (button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    };
    return [...pad.children].sort((a, b) => gap(a) - gap(b))[0];
  };
  track(pad, (phase, event) => {
    const before = held.get(event.pointerId);
    const now = phase === "up" ? undefined : nearest(event);
    if (now === before) return;
    for (const button of [before, now].filter(Boolean)) {
      button.classList.toggle("pressed", button === now);
      send("button", button.dataset.button, button === now);
    }
    if (now) held.set(event.pointerId, now);
    else held.delete(event.pointerId);
  });
}

export function listen(send, stage) {
  const main = document.querySelector("main");
  listenToKeys(send);
  listenToPad(send);
  track(main, (phase, event) => {
    const { x, y } = stage.getBoundingClientRect();
    const at = [event.clientX - x, event.clientY - y].map((side) => side * devicePixelRatio);
    send("pointer", phase, ...at, event.pointerId);
  });
  for (const button of document.querySelectorAll("[data-command]")) {
    button.onclick = () => {
      for (const down of [true, false]) send("button", button.dataset.command, down);
      stage.focus();
    };
  }
  main.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms on a pinch whatever the style sheet says.
  main.addEventListener("gesturestart", (event) => event.preventDefault());
  const showPad = () => document.body.classList.add("touch");
  if (matchMedia("(any-pointer: coarse)").matches) showPad();
  addEventListener("touchend", showPad);
  addEventListener("gamepaddisconnected", () => send("interrupt", "The gamepad was unplugged."));
}

export function pollGamepads(send) {
  for (const gamepad of navigator.getGamepads?.() ?? []) {
    if (!gamepad) continue;
    const report = (kind, key, ...values) => {
      const now = String(values);
      const id = `${gamepad.index} ${key}`;
      if ((lastSeen.get(id) ?? now) !== now || (!lastSeen.has(id) && values.at(-1)))
        send(kind, ...values);
      lastSeen.set(id, now);
    };
    for (const [index, name] of Object.entries(STANDARD_BUTTONS)) {
      report("button", name, name, Boolean(gamepad.buttons[index]?.pressed));
    }
    report(
      "axis",
      "stick",
      ...[0, 1].map((axis) => Math.round((gamepad.axes[axis] ?? 0) * 20) / 20),
    );
  }
}
