// Small things that several parts of the page do.
export const byId = (id) => document.getElementById(id);

// On a very large screen the app's points grow, as the page's own text does.
export const zoom = () => Math.max(Math.floor(Math.min(innerWidth, innerHeight) / 270) / 4, 1);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (label, onclick) => make("button", { type: "button", onclick }, label);

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// Shows a message until it is closed, perhaps with a text to copy.
export function say(message, text = "") {
  byId("said").textContent = message;
  byId("copyable").value = text;
  byId("copyable").hidden = byId("copy").hidden = !text;
  byId("copy").textContent = "Copy";
  byId("dialog").showModal();
}

// Plain http has no clipboard object, but can copy a selection.
byId("copy").onclick = async () => {
  byId("copyable").select();
  const modern = navigator.clipboard?.writeText(byId("copyable").value).then(() => true);
  const copied = (await modern?.catch(() => false)) || document.execCommand("copy");
  if (copied) byId("copy").textContent = "Copied";
};
