// The workshop's Files page: a document's earlier versions.
import { button, byId, make } from "./dom.js";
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
