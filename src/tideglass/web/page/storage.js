// Local storage, which may be blocked or full at any moment, behind a copy that never is.
const PREFIX = "tideglass/";
const EARLIER_PREFIX = "wakka/";
const listeners = [];
const texts = new Map(Object.entries(stored(PREFIX)));
export const unsaved = new Set();
let askedToPersist = false;

function stored(prefix) {
  try {
    const found = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(found.map(([key, text]) => [key.slice(prefix.length), text]));
  } catch {
    return {};
  }
}

export const read = (name) => texts.get(name) ?? null;
export const readAll = () => Object.fromEntries(texts);
export const namesIn = (folder) =>
  [...texts.keys()]
    .filter((name) => name.startsWith(folder))
    .map((name) => name.slice(folder.length))
    .sort();

// What release 1.0 left at this address, or what forward.html has brought from its own.
export const readEarlier = () => ({ ...stored(`${PREFIX}earlier/`), ...stored(EARLIER_PREFIX) });

// A listener hears the name and text of each change, and whether another tab made it.
export const onChange = (listener) => listeners.push(listener);

function note(name, text, foreign) {
  if (text === null) texts.delete(name);
  else texts.set(name, text);
  for (const listener of listeners) listener(name, text, foreign);
}

// "games/a.json" is of no use without the parts in "games/a/", so it waits for any that are unsaved.
function savePartsOf(name) {
  const folder = `${name.replace(/\.json$/, "")}/`;
  const parts = [...unsaved].filter((each) => each.startsWith(folder) && read(each) !== null);
  return parts.every((each) => save(each, read(each)));
}

function save(name, text) {
  if (text !== null && !savePartsOf(name)) return false;
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch {
    return false;
  }
}

// A text of null deletes. The first failure stops the rest, so that nothing is replaced until its
// earlier version is safe. All that is unsaved is tried again after the next success.
export function write(...changes) {
  for (const [name] of changes) unsaved.add(name);
  const saved = changes.every(([name, text]) => save(name, text));
  const waiting = saved ? [...unsaved] : [];
  waiting.every((name) => save(name, read(name)));
  for (const [name, text] of changes) note(name, text, false);
  return saved;
}

// Some browsers ask the player, so this waits until there is something to lose.
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

// Takes in whatever another tab has made of a text.
export function catchUp(name) {
  try {
    const text = localStorage.getItem(PREFIX + name);
    if (text !== read(name) && !unsaved.has(name)) note(name, text, true);
  } catch {
    // With no storage, there are no other tabs to keep up with.
  }
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) catchUp(key.slice(PREFIX.length));
});

// A tab that was asleep, or in the browser's history, has heard of no changes.
for (const type of ["focus", "pageshow"]) {
  addEventListener(type, () => [...texts.keys(), ...Object.keys(stored(PREFIX))].forEach(catchUp));
}
