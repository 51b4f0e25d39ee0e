// Runs Python off the page's thread, so that the page can stop it if a script hangs.
const APP = new URL("tideglass.zip", import.meta.url).href;
const MEMORY = new URL("memory", import.meta.url).href;
const plainFetch = self.fetch;
const attached = [];
let playFrame;
let lastReply;
let downloading = true;

function fail(error) {
  const lines = String(error.message ?? error).trim();
  console.error(lines);
  postMessage({ failed: lines.split("\n").at(-1) });
}

function report(body, name) {
  const count = new WritableStream({ write: (piece) => postMessage({ loaded: piece.length }) });
  body.pipeTo(count).catch(() => fail(`the download of ${name} was cut short`));
}

// Pyodide reports neither progress nor a failed download, and hangs if a host mislabels its wasm.
self.fetch = async (url, options) => {
  const name = String(url).split("/").at(-1);
  try {
    const response = await plainFetch(url, options);
    if (!response.ok) throw new Error(`error ${response.status}`);
    if (downloading) report(response.clone().body, name);
    const type = "application/wasm";
    if (!name.endsWith(".wasm") || response.headers.get("Content-Type") === type) return response;
    return new Response(response.body, { headers: { "Content-Type": type } });
  } catch (error) {
    fail(`${name} could not be downloaded (${error.message})`);
    return new Promise(() => {}); // the page is about to end this worker
  }
};

async function boot(runtime, options) {
  const app = fetch(APP).then((response) => response.arrayBuffer());
  const modules = [import(`${runtime}pyodide.js`), import(`${runtime}pyodide.asm.js`)];
  const [{ loadPyodide }, core] = await Promise.all(modules);
  // Pyodide asks for as much memory as was saved, but its module does not hear.
  const createPyodideModule = async (settings) => {
    const module = await core.default(settings);
    if (settings.INITIAL_MEMORY > module.HEAP8.length) module.growMemory(settings.INITIAL_MEMORY);
    return module;
  };
  const python = await loadPyodide({ indexURL: runtime, createPyodideModule, ...options });
  python.FS.writeFile("/tideglass.zip", new Uint8Array(await app));
  if (!options._loadSnapshot) python.runPython("import sys; sys.path.insert(0, '/tideglass.zip')");
  return python;
}

// There is no cache on plain http, or where storage is blocked; starting is only slower then.
async function recall({ runtime, cacheName }) {
  try {
    const memory = await caches.match(MEMORY, { cacheName });
    downloading = !memory;
    return memory && (await boot(runtime, { _loadSnapshot: memory.arrayBuffer() }));
  } catch (error) {
    if (self.caches) console.warn(error);
    return undefined;
  }
}

const jobs = {
  async start(site, given) {
    const remembered = await recall(site);
    const python = remembered ?? (await boot(site.runtime, {}));
    const attach = (bulk) => attached.push(bulk.toJs()) - 1;
    const bridge = python.pyimport("tideglass.web.bridge").Bridge(JSON.stringify(given), attach);
    playFrame = bridge.frame.copy(); // looking it up makes a new proxy each time
    postMessage({ ready: true, remembered: Boolean(remembered) });
  },

  frame(seconds, events) {
    const began = performance.now();
    lastReply = playFrame(seconds, JSON.stringify(events));
    postMessage({ reply: lastReply, bulk: attached.splice(0), work: performance.now() - began });
  },

  keepLastReply({ cacheName, lastReplyUrl }, mark) {
    const kept = new Response(lastReply, { headers: { mark } });
    const put = (cache) => cache.put(lastReplyUrl, kept);
    self.caches?.open(cacheName).then(put).catch(console.warn);
  },

  // Saves the memory of a Python that has loaded everything. It takes seconds, in its own worker.
  async rehearse({ runtime, cacheName }, size) {
    try {
      const python = await boot(runtime, { _makeSnapshot: true });
      python.runPython(`from tideglass.web.rehearsal import rehearse; rehearse(${size})`);
      const cache = await caches.open(cacheName);
      await cache.put(MEMORY, new Response(python.makeMemorySnapshot()));
    } finally {
      close();
    }
  },
};

self.onmessage = async ({ data: [job, ...values] }) => {
  try {
    await jobs[job](...values);
  } catch (error) {
    fail(error);
  }
};
