// Local storage and downloads. Storage may be blocked or full at any moment.
const PREFIX = "tideglass/";

export function readAll() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return null;
  }
}

// Says whether it worked. A text of null deletes.
export function write(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

export function onOtherTabsWrites(listener) {
  addEventListener("storage", ({ key, storageArea }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), storageArea.getItem(key));
  });
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
