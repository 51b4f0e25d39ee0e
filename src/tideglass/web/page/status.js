// Shows the app's status: as attributes for the style sheet, as prose, and to a screen reader.
import { byId, make } from "./dom.js";
import { askToPersist } from "./storage.js";
import { showFaults } from "./workshop.js";

const TAGS = { heading: "h2", text: "p", note: "small", code: "pre", listing: "ol" };
const LIT_MARK = "▸";
const shown = new WeakMap();

// Each line of a listing is an item, so that the one that returned can be lit.
function contents(style, text) {
  if (style !== "listing") return [text];
  const item = (line) => make("li", { ariaCurrent: line.startsWith(LIT_MARK) }, line.slice(1));
  return text.split("\n").map(item);
}

const SHOWN = {
  faults: showFaults,
  notice: (text) => byId("spoken").replaceChildren(text),
  focus: (text) => byId("chosen").replaceChildren(text),
  muted: (muted) => byId("mute").setAttribute("aria-pressed", muted),
  score: (points) => points && askToPersist(),

  // Only what has changed is touched, which keeps the reader's place and costs the least layout.
  prose(paragraphs) {
    const { children } = byId("prose");
    const subject = (heading) => heading?.split(":")[0];
    if (subject(children[0]?.textContent) !== subject(paragraphs[0]?.[1]))
      byId("prose").scroll(0, 0);
    for (const [place, [style, text]] of paragraphs.entries()) {
      const old = children[place];
      if (old?.localName === TAGS[style] && shown.get(old) === text) continue;
      const fresh = make(TAGS[style], {}, ...contents(style, text));
      shown.set(fresh, text);
      if (old) old.replaceWith(fresh);
      else byId("prose").append(fresh);
    }
    while (children.length > paragraphs.length) byId("prose").lastChild.remove();
  },
};

export function showStatus(news) {
  for (const [name, value] of Object.entries(news)) {
    SHOWN[name]?.(value);
    if (typeof value !== "object") document.body.dataset[name] = value;
  }
}
