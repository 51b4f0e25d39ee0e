// What the page itself has to say or ask, over the game and the editor.
import { byId } from "./dom.js";

function show(title, message, text) {
  byId("title").textContent = title;
  byId("said").textContent = message;
  byId("copyable").value = text;
  byId("copyable").hidden = byId("copy").hidden = !text;
  byId("copy").textContent = "Copy";
  byId("dialog").showModal();
}

export const say = (problem) => show("That did not work", problem, "");
export const offerToCopy = (message, text) => show("Share it", message, text);

// Resolves to the value of the button that closed a dialog, or to "" after Esc.
export function ask(id) {
  const dialog = byId(id);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

// Plain http has no clipboard object, but can copy a selection.
byId("copy").onclick = async () => {
  byId("copyable").select();
  const modern = navigator.clipboard?.writeText(byId("copyable").value).then(() => true);
  const copied = (await modern?.catch(() => false)) || document.execCommand("copy");
  if (copied) byId("copy").textContent = "Copied";
};
