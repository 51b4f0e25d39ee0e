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

// Returns the pieces of a text, so made that no line breaks inside a pair of coordinates.
export const withTilesWhole = (text) =>
  text
    .split(/(\(-?\d+, -?\d+\))/)
    .map((piece, at) => (at % 2 ? make("span", { className: "tile" }, piece) : piece))
    .filter(Boolean);

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
