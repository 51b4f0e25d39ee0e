// Shows the app's status: as attributes for the style sheet, as prose, and to a screen reader.
import { byId, make, withTilesWhole } from "./dom.js";
import { askToPersist } from "./storage.js";
import { showFaults } from "./workshop.js";

const TAGS = { heading: "h2", text: "p", note: "small", code: "pre", listing: "ol" };
const LIT_MARK = "▸";
const PROSE_MILLISECONDS = 350;
const shown = new WeakMap();
let proseShownAt = 0;
let proseTimer;

// Each line of a listing is an item, so that the one that returned can be lit.
function contents(style, text) {
  if (style !== "listing") return withTilesWhole(text);
  const item = (line) => make("li", { ariaCurrent: line.startsWith(LIT_MARK) }, line.slice(1));
  return text.split("\n").map(item);
}

// A heading such as "Gull: hunting" or "The gull: a guard" is about the gull.
const subjectOf = (heading = "") => heading.split(":")[0].split(" ").at(-1).toLowerCase();

// Only what has changed is touched, which keeps the reader's place and costs the least layout.
function showProse(paragraphs) {
  const prose = byId("prose");
  const { children } = prose;
  if (subjectOf(children[0]?.textContent) !== subjectOf(paragraphs[0]?.[1])) prose.scroll(0, 0);
  for (const [place, [style, text]] of paragraphs.entries()) {
    const old = children[place];
    if (old?.localName === TAGS[style] && shown.get(old) === text) continue;
    const fresh = make(TAGS[style], {}, ...contents(style, text));
    if (style === "heading") fresh.dataset.subject = subjectOf(text);
    shown.set(fresh, text);
    if (old) old.replaceWith(fresh);
    else prose.append(fresh);
  }
  while (children.length > paragraphs.length) prose.lastChild.remove();
}

// Six hunters would change the words ten times a second. Nobody can read that, and a slow phone
// drops a frame each time that it lays them out.
function showProseSoon(paragraphs) {
  const wait = proseShownAt + PROSE_MILLISECONDS - performance.now();
  clearTimeout(proseTimer);
  if (wait > 0 && paragraphs.length) {
    proseTimer = setTimeout(showProseSoon, wait, paragraphs);
  } else {
    proseShownAt = performance.now();
    showProse(paragraphs);
  }
}

const SHOWN = {
  faults: showFaults,
  notice: (text) => byId("spoken").replaceChildren(text),
  focus: (text) => byId("chosen").replaceChildren(text),
  muted: (muted) => byId("mute").setAttribute("aria-pressed", muted),
  score: (points) => points && askToPersist(),
  prose: showProseSoon,
};

export function showStatus(news) {
  for (const [name, value] of Object.entries(news)) {
    SHOWN[name]?.(value);
    if (typeof value !== "object") document.body.dataset[name] = value;
  }
}
