// The workshop's Files page: a document's earlier versions, and the texts that release 1.0 kept.
import { button, byId, download, make } from "./dom.js";
import { send } from "./python.js";
import * as storage from "./storage.js";

const WHEN = { dateStyle: "medium", timeStyle: "medium" };

function fold(title, text, action) {
  const lines = make("small", {}, `${text.trimEnd().split("\n").length} lines`);
  const summary = make("summary", {}, `${title} `, lines);
  return make("li", {}, make("details", {}, summary, make("pre", {}, text)), action);
}

export function showFiles(name) {
  if (document.activeElement !== byId("name")) byId("name").value = name;
  const folder = `versions/${name}/`;
  const versions = storage.namesIn(folder).map((time) => {
    const text = storage.read(folder + time);
    const restore = button("Restore", () => send("replace", name, text));
    return fold(new Date(Number(time)).toLocaleString(undefined, WHEN), text, restore);
  });
  byId("versions").replaceChildren(...versions.reverse());
}

// Its editor kept "editor/brain-GAME" and "editor/maze-GAME".
export function showEarlierTexts() {
  const texts = Object.entries(storage.readEarlier()).filter(([key]) => key.startsWith("editor/"));
  const rows = texts.sort().map(([key, text]) => {
    const name = `${key.slice("editor/".length)}.${key.includes("/brain") ? "py" : "txt"}`;
    const save = button("Download", () => download(name, text));
    return fold(name, text, save);
  });
  byId("earlier").hidden = !rows.length;
  byId("earlier-texts").replaceChildren(...rows);
}
