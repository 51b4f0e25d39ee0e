// Runs Python off the page's thread, so that the page can stop it if a script hangs.
const APP = new URL("tideglass.zip", import.meta.url).href;
const plainFetch = self.fetch;
let bridge;

const fail = (error) =>
  postMessage({
    failed: String(error.message ?? error)
      .trim()
      .split("\n")
      .at(-1),
  });

// Pyodide reports neither progress nor a failed download, and hangs if a host mislabels its wasm.
self.fetch = async (url, options) => {
  const name = String(url).split("/").at(-1);
  try {
    const response = await plainFetch(url, options);
    if (!response.ok) throw new Error(`error ${response.status}`);
    const count = new WritableStream({ write: (piece) => postMessage({ loaded: piece.length }) });
    response
      .clone()
      .body.pipeTo(count)
      .catch(() => fail(`the download of ${name} was cut short`));
    const type = "application/wasm";
    if (!name.endsWith(".wasm") || response.headers.get("Content-Type") === type) return response;
    return new Response(response.body, { headers: { "Content-Type": type } });
  } catch (error) {
    fail(`${name} could not be downloaded (${error.message})`);
    return new Promise(() => {}); // the page is about to end this worker
  }
};

async function boot({ runtime, cacheName }) {
  // There is no cache on plain http, or where storage is blocked; it is only slower then.
  const cached = (url) => self.caches?.match(`${url}?compiled`, { cacheName }).catch(() => null);
  const stdlib = `${runtime}python_stdlib.zip`;
  const [quickLibrary, quickApp] = await Promise.all([cached(stdlib), cached(APP)]);
  const app = Promise.resolve(quickApp ?? fetch(APP)).then((response) => response.arrayBuffer());
  const modules = [import(`${runtime}pyodide.js`), import(`${runtime}pyodide.asm.js`)];
  const [{ loadPyodide }, core] = await Promise.all(modules);
  const print = (line) => postMessage({ printed: line });
  const python = await loadPyodide({
    indexURL: runtime,
    createPyodideModule: core.default,
    stdLibURL: quickLibrary ? URL.createObjectURL(await quickLibrary.blob()) : stdlib,
    stdout: print,
    stderr: print,
  });
  python.FS.writeFile("/tideglass.zip", new Uint8Array(await app));
  python.pyimport("sys").path.insert(0, "/tideglass.zip");
  return { python, stdlib, compiled: Boolean(quickLibrary && quickApp) };
}

function copied(proxy) {
  const value = proxy?.toJs();
  proxy?.destroy();
  return value;
}

const jobs = {
  async start(site, given) {
    const { python, compiled } = await boot(site);
    bridge = python.pyimport("tideglass.web.bridge").Bridge(JSON.stringify(given));
    postMessage({ ready: true, compiled });
  },

  frame(seconds, events) {
    const began = performance.now();
    const reply = bridge.frame(seconds, JSON.stringify(events));
    postMessage({ reply, work: performance.now() - began });
    const samples = copied(bridge.next_sound());
    if (samples) postMessage({ samples });
  },

  // This blocks for a second or two, so it gets a worker of its own.
  async compile(site) {
    const { python, stdlib } = await boot(site);
    const { with_bytecode } = python.pyimport("tideglass.web.precompile");
    const library = python.runPython("import os; os.path.dirname(os.__file__)");
    const cache = await caches.open(site.cacheName);
    for (const [url, path] of [
      [stdlib, library],
      [APP, "/tideglass.zip"],
    ]) {
      await cache.put(`${url}?compiled`, new Response(copied(with_bytecode(path))));
    }
    close();
  },
};

self.onmessage = async ({ data: [job, ...values] }) => {
  try {
    await jobs[job](...values);
  } catch (error) {
    fail(error);
  }
};
